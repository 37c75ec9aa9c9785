## Home: pictures that lead to more of carrom

home-daily = آج کی پہیلی
home-tournaments = ٹورنامنٹ
