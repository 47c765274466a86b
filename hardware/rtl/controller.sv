// Turns the pages of the key, one per clock, and stops to solve after each layer's last page.
// It sees neither key nor data, so every signature takes the same number of clocks.
module controller (
    input  logic                          clock,
    input  logic                          reset,
    input  logic                          start,
    output logic                          busy,
    output logic                          finishing,   // the last clock of a signature
    output logic [rainbow::PAGE_BITS-1:0] page,
    output logic                          restart,
    output logic                          eliminate,
    output logic                          save_oil_1,
    output logic                          save_oil_2,
    output logic [   rainbow::GROUPS-1:0] save_group
);

  enum logic [1:0] {IDLE, SUM, SOLVE, FINISH} state;
  logic [rainbow::ROW_BITS-1:0] column;

  // summing[p] is high on the clock that sums page p.
  logic [rainbow::PAGES-1:0] summing;

  for (genvar p = 0; p < rainbow::PAGES; p++) begin : pages
    assign summing[p] = state == SUM && page == p;
  end

  always_ff @(posedge clock)
    if (reset) begin
      state  <= IDLE;
      page   <= '0;
      column <= '0;
    end else
      case (state)
        IDLE: if (start) state <= SUM;
        SUM: begin
          page   <= page + 1'b1;
          column <= '0;
          if (summing[rainbow::RIGHT_SIDE_2-1] || summing[rainbow::SIGNATURE-1]) state <= SOLVE;
          if (summing[rainbow::PAGES-1]) state <= FINISH;
        end
        SOLVE: begin
          column <= column + 1'b1;
          if (32'(column) == rainbow::OILS - 1) state <= SUM;
        end
        FINISH: begin
          state <= IDLE;
          page  <= '0;
        end
      endcase

  assign busy = state != IDLE;
  assign eliminate = state == SOLVE;
  assign finishing = state == FINISH;

  // Each result is saved while the next sum takes in its first page. That costs no clock, because
  // no first page has a term in the oil that has just been found.
  assign save_oil_1 = summing[rainbow::RIGHT_SIDE_2];
  assign save_oil_2 = summing[rainbow::SIGNATURE];

  logic [rainbow::GROUPS-1:0] begin_group;

  for (genvar g = 0; g < rainbow::GROUPS; g++) begin : groups
    assign begin_group[g] = summing[rainbow::SIGNATURE+g*rainbow::GROUP_PAGES];
  end

  assign save_group = {finishing, begin_group[rainbow::GROUPS-1:1]};

  assign restart = summing[rainbow::RIGHT_SIDE_1] || summing[rainbow::MATRIX_1] ||
                   summing[rainbow::RIGHT_SIDE_2] || summing[rainbow::MATRIX_2] || |begin_group;

endmodule
