import unittest

from clock import Clock


class HarderTest(unittest.TestCase):
    def test_going_back_several_days(self):
        self.assertEqual(str(Clock(0, 10) - 4400), "22:50")

    def test_adding_leaves_the_clock_as_it_was(self):
        noon = Clock(12, 0)
        self.assertEqual(str(noon + 1), "12:01")
        self.assertEqual(str(noon), "12:00")
