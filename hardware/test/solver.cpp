#include <algorithm>
#include <iostream>
#include <numeric>
#include <optional>

#include "Vsolver_array.h"
#include "bench.h"

namespace {

constexpr size_t N = MODEL_OILS;
constexpr size_t SLOTS = 2 * N;
using Vector = Bytes<N>;
using Matrix = std::array<Vector, N>; // by rows

// Sums one page whose factors are all 1, which leaves `matrix` in the cells.
void load(Vsolver_array &solver, const Matrix &matrix) {
  Bytes<N * SLOTS> coefficients{};
  for (size_t i = 0; i < N; i++) {
    std::copy_n(matrix[i].begin(), N, &coefficients[i * SLOTS]);
  }
  Bytes<SLOTS> ones{};
  ones.fill(1);
  drive(solver.coefficients, coefficients);
  drive(solver.u, ones);
  drive(solver.v, ones);
  solver.restart = 1;
  tick(solver);
  solver.restart = 0;
}

std::optional<Vector> solve_in_hardware(Vsolver_array &solver, const Matrix &matrix,
                                        const Vector &right_side) {
  solver.eliminate = 0;
  solver.clear = 1;
  tick(solver);
  solver.clear = 0;

  Matrix diagonal{};
  for (size_t i = 0; i < N; i++) {
    diagonal[i][i] = right_side[i];
  }
  load(solver, diagonal);
  load(solver, matrix);

  solver.eliminate = 1;
  for (size_t column = 0; column < N; column++) {
    tick(solver);
  }
  return solver.singular ? std::nullopt : std::optional(sample<N>(solver.solution));
}

bool invertible(const Matrix &matrix) {
  Bytes<N * N> columns{};
  for (size_t i = 0; i < N * N; i++) {
    columns[i] = matrix[i % N][i / N];
  }
  Vector right_side{};
  return model_solve(columns.data(), right_side.data(), N, 1) != 0;
}

// Plants a solution, and asks for it back unless the model finds the matrix singular.
bool check(Vsolver_array &solver, const Matrix &matrix, std::mt19937 &random) {
  const Vector planted = random_bytes<N>(random);
  Vector right_side{};
  for (size_t i = 0; i < N; i++) {
    for (size_t j = 0; j < N; j++) {
      right_side[i] ^= model_multiply(matrix[i][j], planted[j]);
    }
  }
  const std::optional<Vector> solution = solve_in_hardware(solver, matrix, right_side);
  require(solution.has_value() == invertible(matrix), "the solver flags just the singular systems");
  require(!solution || *solution == planted, "the solver finds the planted solution");
  return solution.has_value();
}

Matrix dense(std::mt19937 &random) {
  Matrix matrix{};
  std::generate(matrix.begin(), matrix.end(), [&] { return random_bytes<N>(random); });
  return matrix;
}

// Three entries in four are zero, so both missing pivots and singular systems are common.
Matrix sparse(std::mt19937 &random) {
  Matrix matrix = dense(random);
  for (Vector &row : matrix) {
    std::replace_if(
        row.begin(), row.end(), [&](uint8_t) { return random() % 4 != 0; }, 0);
  }
  return matrix;
}

// An invertible triangle with its rows out of order: `row` holds the only pivot of `column`.
Matrix with_lone_pivot(size_t row, size_t column, std::mt19937 &random) {
  std::array<size_t, N> pivot_column{};
  std::iota(pivot_column.begin(), pivot_column.end(), 0);
  std::shuffle(pivot_column.begin(), pivot_column.end(), random);
  std::swap(pivot_column[row], *std::find(pivot_column.begin(), pivot_column.end(), column));

  Matrix matrix = dense(random);
  for (size_t i = 0; i < N; i++) {
    std::fill_n(matrix[i].begin(), pivot_column[i], 0);
    matrix[i][pivot_column[i]] = static_cast<uint8_t>(1 + random() % 255);
  }
  return matrix;
}

// `column` is a combination of the columns before it, so elimination finds no pivot there.
Matrix with_dependent_column(size_t column, std::mt19937 &random) {
  Matrix matrix = dense(random);
  const Vector weights = random_bytes<N>(random);
  for (Vector &row : matrix) {
    row[column] = 0;
    for (size_t j = 0; j < column; j++) {
      row[column] ^= model_multiply(weights[j], row[j]);
    }
  }
  return matrix;
}

} // namespace

void test_solver(std::mt19937 &random) {
  Vsolver_array solver;
  const size_t rounds = 3 * N * N;
  size_t sparse_solved = 0;
  for (size_t round = 0; round < rounds; round++) {
    check(solver, dense(random), random);
    sparse_solved += check(solver, sparse(random), random) ? 1 : 0;
    require(check(solver, with_lone_pivot(round / N % N, round % N, random), random),
            "a pivot is found in any row");
    require(!check(solver, with_dependent_column(round % N, random), random),
            "a dependent column is singular");
  }
  require(sparse_solved > 0 && sparse_solved < rounds, "sparse systems of both kinds were tried");
  require(!check(solver, Matrix{}, random), "the zero matrix is singular");
  std::cout << "solver: " << rounds << " each of random, sparse, zero-pivot and singular systems, "
            << N << " clocks each\n";
}
