// What the coefficients in one row of an affine map are multiplied by: x[j] * 1 for each entry of
// the matrix, and then 1 * 1 for the offset. Wiring only.
module affine_terms #(
    parameter int INPUTS = 24
) (
    input  logic [8*INPUTS     - 1:0] x,
    output logic [8*(INPUTS+1) - 1:0] u,
    output logic [8*(INPUTS+1) - 1:0] v
);

  assign u = {8'd1, x};
  assign v = {(INPUTS + 1) {8'd1}};

endmodule
