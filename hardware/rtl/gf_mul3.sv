// The three-input multiplier: multiply all three as polynomials, then reduce once.
// Every product of field elements in the design is made by an instance of this module.
module gf_mul3 (
    input  logic [7:0] a,
    input  logic [7:0] b,
    input  logic [7:0] c,
    output logic [7:0] product
);

  logic [14:0] ab;
  logic [21:0] abc;

  polynomial_product #(.WIDTH(8)) times_b (.p(a), .q(b), .product(ab));
  polynomial_product #(.WIDTH(15)) times_c (.p(ab), .q(c), .product(abc));

  for (genvar i = 0; i < 8; i++) begin : reduce
    localparam logic [21:0] TAPS = gf::taps(i, 1, 22);
    assign product[i] = ^(abc & TAPS);
  end

endmodule
