"""The main path of each screen, through the worker. `make test` runs the same tests over HTTP."""

from tests.frogmill.web import test_design_screen, test_numbers_screen, test_play_screen

test_drawing = test_design_screen.test_drawing_the_rulebook_board_reads_14_and_9
test_saving = test_design_screen.test_a_board_goes_out_and_in_with_its_name_and_rules
test_playing = test_play_screen.test_playing_a_puzzle_to_the_jewel_by_touch
test_hints = test_play_screen.test_hints_lead_to_par_and_the_running_cards_are_lit
test_a_round = test_numbers_screen.test_typing_in_a_round_and_solving_it
test_a_missing_tile = test_numbers_screen.test_hints_solve_a_missing_tile_puzzle
