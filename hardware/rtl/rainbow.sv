// The parameter set, the shape of the array, and the order in which the key is used.
//
// A vector of field elements is one flat bus, with element i in bits [8*i +: 8].
package rainbow;

  // Layer 2 takes every variable of layer 1 as vinegar, and one more:
  //   x0..x16 vinegar | x17..x28 oil of layer 1 | x29 vinegar | x30..x41 oil of layer 2
  localparam int OILS = 12;
  localparam int VINEGARS_1 = 17;
  localparam int VINEGARS_2 = VINEGARS_1 + OILS + 1;
  localparam int FREE_VINEGARS = VINEGARS_1 + 1;
  localparam int VARIABLES = VINEGARS_2 + OILS;
  localparam int EQUATIONS = 2 * OILS;

  // The array has OILS x OILS cells of two multipliers, so each row takes in SLOTS terms per clock.
  // The coefficients that all rows need for one clock are a page of the key.
  localparam int SLOTS = 2 * OILS;

  function automatic int pages_for(input int terms);
    pages_for = (terms + SLOTS - 1) / SLOTS;
  endfunction

  // Linear and constant terms count as products with one more variable, which is always 1.
  function automatic int monomials(input int variables);
    monomials = (variables + 1) * (variables + 2) / 2;
  endfunction

  function automatic int right_side_pages(input int vinegars);
    right_side_pages = pages_for(EQUATIONS + 1 + monomials(vinegars));
  endfunction

  function automatic int matrix_pages(input int vinegars);
    matrix_pages = pages_for((vinegars + 1) * OILS);
  endfunction

  // The inverse of L2 makes the signature in groups of OILS bytes, one byte per row.
  localparam int GROUPS = (VARIABLES + OILS - 1) / OILS;
  localparam int GROUP_PAGES = pages_for(VARIABLES + 1);

  // The page on which each sum begins.
  localparam int RIGHT_SIDE_1 = 0;
  localparam int MATRIX_1 = RIGHT_SIDE_1 + right_side_pages(VINEGARS_1);
  localparam int RIGHT_SIDE_2 = MATRIX_1 + matrix_pages(VINEGARS_1);
  localparam int MATRIX_2 = RIGHT_SIDE_2 + right_side_pages(VINEGARS_2);
  localparam int SIGNATURE = MATRIX_2 + matrix_pages(VINEGARS_2);
  localparam int PAGES = SIGNATURE + GROUPS * GROUP_PAGES;

  localparam int PAGE_BITS = $clog2(PAGES);
  localparam int ROW_BITS = $clog2(OILS);

endpackage
