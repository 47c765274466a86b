// Multiplies two polynomials over GF(2), without reduction. Part of gf_mul3.
module polynomial_product #(
    parameter int WIDTH = 8
) (
    input  logic [WIDTH-1:0] p,
    input  logic [      7:0] q,
    output logic [WIDTH+6:0] product
);

  wire [WIDTH+6:0] row[0:7];

  for (genvar i = 0; i < 8; i++) begin : rows
    assign row[i] = ({7'd0, p} << i) & {(WIDTH + 7) {q[i]}};
  end

  // A balanced tree is three XOR gates deep, where a chain would be seven.
  assign product = ((row[0] ^ row[1]) ^ (row[2] ^ row[3])) ^
                   ((row[4] ^ row[5]) ^ (row[6] ^ row[7]));

endmodule
