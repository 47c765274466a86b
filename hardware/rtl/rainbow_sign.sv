// A signing core for Rainbow over GF(256) with layers (17, 12) and (1, 12), after Tang, Yi, Ding,
// Chen and Chen, "High-speed hardware implementation of Rainbow signature on FPGAs".
// For study only: Rainbow is broken. docs/hardware.md describes the ports and the key.
module rainbow_sign (
    input logic clock,
    input logic reset,  // synchronous; erases everything but the key

    // Ignored while busy.
    input logic                                            key_write,
    input logic [rainbow::ROW_BITS+rainbow::PAGE_BITS-1:0] key_address,
    input logic [                    8*rainbow::SLOTS-1:0] key_word,

    // Ignored while busy. The digest and the vinegar are read only on the clock that takes `start`.
    input logic                                start,
    input logic [    8*rainbow::EQUATIONS-1:0] digest,
    input logic [8*rainbow::FREE_VINEGARS-1:0] vinegar,

    // `done` is high for one clock. The result then stays until the next `start`.
    output logic                            busy,
    output logic                            done,
    output logic                            singular,  // no signature: try other vinegar
    output logic [8*rainbow::VARIABLES-1:0] signature
);

  localparam int OILS = rainbow::OILS;

  logic [rainbow::PAGE_BITS-1:0] page;
  logic [rainbow::GROUPS-1:0] save_group;
  logic finishing, restart, eliminate, save_oil_1, save_oil_2;

  controller control (
      .clock, .reset, .start, .busy, .finishing,
      .page, .restart, .eliminate, .save_oil_1, .save_oil_2, .save_group
  );

  logic starting, wipe;
  assign starting = start && !busy;
  assign wipe = reset || finishing;

  logic [8*rainbow::SLOTS*OILS-1:0] coefficients;

  key_memory key (
      .clock,
      .write(key_write && !busy),
      .write_row(key_address[rainbow::PAGE_BITS+:rainbow::ROW_BITS]),
      .write_page(key_address[0+:rainbow::PAGE_BITS]),
      .word(key_word),
      .page,
      .coefficients
  );

  logic [8*rainbow::EQUATIONS-1:0] held_digest;
  logic [8*rainbow::VINEGARS_1-1:0] vinegar_1;
  logic [7:0] vinegar_2;
  logic [8*OILS-1:0] oil_1, oil_2;
  logic [8*rainbow::SLOTS-1:0] u, v;

  term_table terms (.page, .digest(held_digest), .x({oil_2, vinegar_2, oil_1, vinegar_1}), .u, .v);

  logic [8*OILS-1:0] row_totals, solution;
  logic no_solution;

  solver_array #(.N(OILS)) solver (
      .clock, .clear(wipe || !busy), .restart, .eliminate,
      .coefficients, .u, .v, .row_totals, .solution, .singular(no_solution)
  );

  always_ff @(posedge clock)
    if (wipe) {held_digest, vinegar_1, vinegar_2, oil_1, oil_2} <= '0;
    else begin
      if (starting) {held_digest, vinegar_2, vinegar_1} <= {digest, vinegar};
      if (save_oil_1) oil_1 <= solution;
      if (save_oil_2) oil_2 <= solution;
    end

  // A singular system takes its full time too, but what comes of it would tell of the key, so it
  // never reaches the port.
  always_ff @(posedge clock)
    if (reset || starting) {done, singular, signature} <= '0;
    else begin
      done <= finishing;
      if (finishing) singular <= no_solution;
      for (int i = 0; i < rainbow::VARIABLES; i++)
        if (save_group[i/OILS] && !no_solution) signature[8*i+:8] <= row_totals[8*(i%OILS)+:8];
    end

endmodule
