## Home: pictures that lead to more of carrom

home-daily = இன்றைய புதிர்
home-tournaments = போட்டிகள்
