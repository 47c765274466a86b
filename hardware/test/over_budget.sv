// Designs that budget.mjs must refuse, one for each value of FAULT.
module over_budget #(
    parameter FAULT = ""
) (
    input  logic       clock,
    input  logic [7:0] a, b,
    output logic [7:0] out
);

  logic [7:0] first, held;
  gf_mul3 multiplier (.a, .b, .c(b), .product(first));
  always_ff @(posedge clock) held <= first;

  if (FAULT == "many") begin : many
    wire [7:0] products[0:301];
    for (genvar i = 0; i < 302; i++) begin : more
      gf_mul3 multiplier (.a, .b, .c(held), .product(products[i]));
    end
    assign out = products[0];
  end else if (FAULT == "deep") begin : deep
    logic [7:0] second;
    gf_mul3 middle (.a, .b, .c(first), .product(second));
    gf_mul3 last (.a, .b, .c(second), .product(out));
  end else if (FAULT == "gate") begin : in_gates
    logic [14:0] unreduced;
    polynomial_product bare (.p(a), .q(held), .product(unreduced));
    assign out = unreduced[7:0];
  end else if (FAULT == "loop") begin : in_a_loop
    always_comb begin
      out = 8'd0;
      for (int i = 0; i < 8; i++) if (held[i]) out = out ^ (a << i);
    end
  end else if (FAULT == "look") begin : in_a_table
    logic [7:0] logarithm[0:255];
    assign out = logarithm[held];
  end

endmodule
