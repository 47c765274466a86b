// 1/beta = beta^254 = s1 * s2 * beta^128. The last product is left to the user, who can fold other
// factors into beta^128 while s1 and s2 are still being made. Zero gives zeros.
module partial_inverter (
    input  logic [7:0] beta,
    output logic [7:0] s1,       // beta^2  * beta^4  * beta^8
    output logic [7:0] s2,       // beta^16 * beta^32 * beta^64
    output logic [7:0] beta_128
);

  wire [7:0] squared[1:7];  // squared[k] = beta^(2^k)

  for (genvar k = 1; k <= 7; k++) begin : powers
    gf_frobenius #(.SQUARINGS(k)) frobenius (.element(beta), .power(squared[k]));
  end

  gf_mul3 low (.a(squared[1]), .b(squared[2]), .c(squared[3]), .product(s1));
  gf_mul3 high (.a(squared[4]), .b(squared[5]), .c(squared[6]), .product(s2));
  assign beta_128 = squared[7];

endmodule
