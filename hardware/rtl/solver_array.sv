// An N x N array of cells that first sums up a linear system, and then solves it where it lies by
// Gauss-Jordan elimination, one column per clock.
//
// Summing: on each clock, row i adds coefficients[i][s] * u[s] * v[s] for its 2N slots s, slot s
// going to column s mod N. A `restart` begins new sums, and keeps the total of each old row as the
// right side of that row's equation.
//
// Solving: after N clocks of `eliminate`, `solution` is valid for one clock. The pivot is always
// sought in column 0, because the matrix moves left. Rows never move: the order in which they
// became pivot rows is recorded, and puts the solution in order at the end.
module solver_array #(
    parameter int N = 12
) (
    input  logic                 clock,
    input  logic                 clear,
    input  logic                 restart,
    input  logic                 eliminate,
    input  logic [8*2*N*N - 1:0] coefficients,  // row by row
    input  logic [8*2*N   - 1:0] u,
    input  logic [8*2*N   - 1:0] v,
    output logic [8*N     - 1:0] row_totals,
    output logic [8*N     - 1:0] solution,
    output logic                 singular       // a column had no pivot since the last `clear`
);

  // The augmented matrix, by columns.
  wire [8*N-1:0] column[0:N];
  logic [8*N-1:0] right_side;
  assign column[N] = right_side;

  always_comb begin
    row_totals = '0;
    for (int j = 0; j < N; j++) row_totals = row_totals ^ column[j];
  end

  // The pivot, beta, and its partial inverse: the paper's I cell.
  logic [N-1:0] used, chosen;
  logic found;
  logic [7:0] beta, s1, s2, beta_128;

  pivot_finder #(.ROWS(N)) finder (.column(column[0]), .used, .chosen, .found);
  row_selector #(.ROWS(N)) pivot (.column(column[0]), .chosen, .entry(beta));
  partial_inverter inverter (.beta, .s1, .s2, .beta_128);

  // Row i gains factor[i] / beta times the pivot row R. Its entry in column 0 as the factor cancels
  // that entry. The pivot row takes beta + 1, as R + R * (beta + 1) / beta = R / beta: it is
  // normalised by its own cells, and the paper's N cells are not needed.
  wire [7:0] factor[0:N-1];

  for (genvar i = 0; i < N; i++) begin : factors
    assign factor[i] = column[0][8*i+:8] ^ {7'd0, chosen[i]};
  end

  for (genvar j = 0; j < N; j++) begin : columns
    logic [7:0] pivot_row_entry, u0, v0, u1, v1;

    row_selector #(.ROWS(N)) pivot_row (.column(column[j+1]), .chosen, .entry(pivot_row_entry));

    assign u0 = eliminate ? beta_128 : u[8*j+:8];
    assign v0 = eliminate ? pivot_row_entry : v[8*j+:8];
    assign u1 = eliminate ? s1 : u[8*(N+j)+:8];
    assign v1 = eliminate ? s2 : v[8*(N+j)+:8];

    for (genvar i = 0; i < N; i++) begin : rows
      array_cell element (
          .clock, .clear, .restart, .eliminate,
          .k0(coefficients[8*(2*N*i+j)+:8]),
          .k1(coefficients[8*(2*N*i+N+j)+:8]),
          .u0, .v0, .u1, .v1,
          .factor(factor[i]),
          .neighbour(column[j+1][8*i+:8]),
          .entry(column[j][8*i+:8])
      );
    end
  end

  // In the end the right side has reached column 0, and unknown j lies in the j-th pivot row.
  logic [N*N-1:0] pivot_rows;

  for (genvar j = 0; j < N; j++) begin : unknowns
    row_selector #(.ROWS(N)) unknown (
        .column(column[0]), .chosen(pivot_rows[N*j+:N]), .entry(solution[8*j+:8])
    );
  end

  always_ff @(posedge clock)
    if (clear) begin
      right_side <= '0;
      used <= '0;
      pivot_rows <= '0;
      singular <= 1'b0;
    end else if (eliminate) begin
      used <= used | chosen;
      pivot_rows <= {chosen, pivot_rows[N*N-1:N]};
      singular <= singular || !found;
    end else if (restart) begin
      right_side <= row_totals;
      used <= '0;
    end

endmodule
