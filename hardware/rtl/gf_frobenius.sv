// Squares an element SQUARINGS times. In characteristic 2 that is linear, since it only sends each
// x^i to x^(i * 2^SQUARINGS), so it takes one XOR of fixed wires per bit and no multiplier.
module gf_frobenius #(
    parameter int SQUARINGS = 1
) (
    input  logic [7:0] element,
    output logic [7:0] power
);

  for (genvar i = 0; i < 8; i++) begin : bits
    localparam logic [21:0] TAPS = gf::taps(i, 2 ** SQUARINGS, 8);
    assign power[i] = ^({14'd0, element} & TAPS);
  end

endmodule
