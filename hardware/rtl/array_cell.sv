// One entry of the matrix, with two multipliers that work in either of two ways:
//
//   side by side, to sum terms   entry <= entry     + k0 * u0 * v0 + k1 * u1 * v1
//   in series, to eliminate      entry <= neighbour + (factor * u0 * v0) * u1 * v1
//
// The second is the paper's E cell when u0 is beta^128, v0 is from the pivot row, u1 is S1 and v1
// is S2. The neighbour is the entry to the right, so the matrix moves left as it is eliminated.
module array_cell (
    input  logic       clock,
    input  logic       clear,
    input  logic       restart,    // drop the old sum
    input  logic       eliminate,
    input  logic [7:0] k0, k1,     // coefficients from the key
    input  logic [7:0] u0, v0,     // these four are shared by the whole column
    input  logic [7:0] u1, v1,
    input  logic [7:0] factor,     // shared by the whole row
    input  logic [7:0] neighbour,
    output logic [7:0] entry
);

  logic [7:0] first, second;

  // Input c has the shortest way through a multiplier, so it gets the signal that comes last.
  gf_mul3 multiplier_0 (.a(eliminate ? factor : k0), .b(v0), .c(u0), .product(first));
  gf_mul3 multiplier_1 (.a(u1), .b(v1), .c(eliminate ? first : k1), .product(second));

  always_ff @(posedge clock)
    if (clear) entry <= 8'd0;
    else if (eliminate) entry <= neighbour ^ second;
    else if (restart) entry <= first ^ second;
    else entry <= entry ^ first ^ second;

endmodule
