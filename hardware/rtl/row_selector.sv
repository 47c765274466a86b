// The entry of a column in the chosen row, or zero if no row is chosen.
module row_selector #(
    parameter int ROWS = 12
) (
    input  logic [8*ROWS-1:0] column,
    input  logic [  ROWS-1:0] chosen,  // at most one bit set
    output logic [       7:0] entry
);

  always_comb begin
    entry = 8'd0;
    for (int i = 0; i < ROWS; i++) entry = entry | (chosen[i] ? column[8*i+:8] : 8'd0);
  end

endmodule
