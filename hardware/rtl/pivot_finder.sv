// Picks the first row that has not been a pivot row yet and whose entry in the column is not zero.
module pivot_finder #(
    parameter int ROWS = 12
) (
    input  logic [8*ROWS-1:0] column,
    input  logic [  ROWS-1:0] used,
    output logic [  ROWS-1:0] chosen,  // one bit set, or none
    output logic              found
);

  logic [ROWS-1:0] candidates;

  for (genvar i = 0; i < ROWS; i++) begin : rows
    localparam logic [ROWS-1:0] EARLIER = ROWS'(2 ** i - 1);
    assign candidates[i] = !used[i] && column[8*i+:8] != 8'd0;
    assign chosen[i] = candidates[i] && (candidates & EARLIER) == '0;
  end

  assign found = |candidates;

endmodule
