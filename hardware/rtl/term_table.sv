// Lines up every term of a signature in the order of the key, and hands out one page of them.
module term_table (
    input  logic [  rainbow::PAGE_BITS-1:0] page,
    input  logic [8*rainbow::EQUATIONS-1:0] digest,
    input  logic [8*rainbow::VARIABLES-1:0] x,
    output logic [    8*rainbow::SLOTS-1:0] u,
    output logic [    8*rainbow::SLOTS-1:0] v
);

  localparam int WIDTH = 8 * rainbow::SLOTS;
  localparam int GROUP_WIDTH = WIDTH * rainbow::GROUP_PAGES;

  logic [WIDTH*(rainbow::RIGHT_SIDE_2-rainbow::RIGHT_SIDE_1)-1:0] layer_1_u, layer_1_v;
  logic [WIDTH*(rainbow::SIGNATURE-rainbow::RIGHT_SIDE_2)-1:0] layer_2_u, layer_2_v;
  logic [8*(rainbow::VARIABLES+1)-1:0] group_u, group_v;

  layer_terms #(.VINEGARS(rainbow::VINEGARS_1)) layer_1 (
      .digest, .vinegar(x[8*rainbow::VINEGARS_1-1:0]), .u(layer_1_u), .v(layer_1_v)
  );
  layer_terms #(.VINEGARS(rainbow::VINEGARS_2)) layer_2 (
      .digest, .vinegar(x[8*rainbow::VINEGARS_2-1:0]), .u(layer_2_u), .v(layer_2_v)
  );
  affine_terms #(.INPUTS(rainbow::VARIABLES)) l2_inverse (.x, .u(group_u), .v(group_v));

  logic [WIDTH*rainbow::PAGES-1:0] all_u, all_v;
  assign all_u = {{rainbow::GROUPS{GROUP_WIDTH'(group_u)}}, layer_2_u, layer_1_u};
  assign all_v = {{rainbow::GROUPS{GROUP_WIDTH'(group_v)}}, layer_2_v, layer_1_v};

  wire [WIDTH-1:0] page_u[0:rainbow::PAGES-1];
  wire [WIDTH-1:0] page_v[0:rainbow::PAGES-1];

  for (genvar p = 0; p < rainbow::PAGES; p++) begin : pages
    assign page_u[p] = all_u[WIDTH*p+:WIDTH];
    assign page_v[p] = all_v[WIDTH*p+:WIDTH];
  end

  assign u = page_u[page];
  assign v = page_v[page];

endmodule
