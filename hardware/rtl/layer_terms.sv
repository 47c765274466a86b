// Evaluating a layer's polynomials at its vinegar leaves a linear system in its oil. This lists
// what each coefficient is multiplied by on the way: term t is coefficient * u[t] * v[t]. Wiring
// only. The terms that pad a sum to whole pages are zero.
module layer_terms #(
    parameter int VINEGARS = 17,
    localparam int RIGHT_SIDE_BITS = 8 * rainbow::SLOTS * rainbow::right_side_pages(VINEGARS),
    localparam int MATRIX_BITS = 8 * rainbow::SLOTS * rainbow::matrix_pages(VINEGARS)
) (
    input  logic [       8*rainbow::EQUATIONS-1:0] digest,
    input  logic [                 8*VINEGARS-1:0] vinegar,
    output logic [RIGHT_SIDE_BITS+MATRIX_BITS-1:0] u,
    output logic [RIGHT_SIDE_BITS+MATRIX_BITS-1:0] v
);

  localparam int OILS = rainbow::OILS;

  // With a last variable of 1, linear and constant terms need no special treatment.
  localparam int N = VINEGARS + 1;
  logic [8*N-1:0] x;
  assign x = {8'd1, vinegar};

  // The right side of an equation is its element of L1^-1(digest) ...
  logic [8*(rainbow::EQUATIONS+1)-1:0] target_u, target_v;
  affine_terms #(.INPUTS(rainbow::EQUATIONS)) l1_inverse (.x(digest), .u(target_u), .v(target_v));

  // ... plus the terms without oil: x[i] * x[j] for j >= i.
  logic [8*rainbow::monomials(VINEGARS)-1:0] vinegar_u, vinegar_v;

  for (genvar i = 0; i < N; i++) begin : vinegar_by_vinegar
    localparam int FIRST = i * N - i * (i - 1) / 2;
    assign vinegar_u[8*FIRST+:8*(N-i)] = {(N - i) {x[8*i+:8]}};
    assign vinegar_v[8*FIRST+:8*(N-i)] = x[8*N-1:8*i];
  end

  // The matrix: the term in x[i] * oil[j] leaves x[i] * 1, in a slot of column j.
  logic [8*N*OILS-1:0] oil_u, oil_v;

  for (genvar i = 0; i < N; i++) begin : vinegar_by_oil
    assign oil_u[8*OILS*i+:8*OILS] = {OILS{x[8*i+:8]}};
    assign oil_v[8*OILS*i+:8*OILS] = {OILS{8'd1}};
  end

  assign u = {MATRIX_BITS'(oil_u), RIGHT_SIDE_BITS'({vinegar_u, target_u})};
  assign v = {MATRIX_BITS'(oil_v), RIGHT_SIDE_BITS'({vinegar_v, target_v})};

endmodule
