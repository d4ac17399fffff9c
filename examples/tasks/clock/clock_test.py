import unittest

from clock import Clock


class ClockTest(unittest.TestCase):
    def test_both_parts_have_two_digits(self):
        self.assertEqual(str(Clock(7, 5)), "07:05")

    def test_sixty_minutes_are_an_hour(self):
        self.assertEqual(str(Clock(9, 135)), "11:15")

    def test_adding_passes_midnight(self):
        late = Clock(23, 50)
        self.assertEqual(str(late + 25), "00:15")

    def test_subtracting(self):
        self.assertEqual(str(Clock(12, 10) - 20), "11:50")

    def test_the_same_time_is_equal(self):
        self.assertEqual(Clock(1, 30), Clock(0, 90))
        self.assertNotEqual(Clock(1, 30), Clock(13, 30))
