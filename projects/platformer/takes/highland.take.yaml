level: highland
seed: 1
expect:
  goal: true
  no_deaths: true
  variables:
    score: 65
inputs: |
  21
  58 right
  8 right jump
  13 right
  3
  4 right
  21 right jump
  1 jump
  11
  63 right
  22 right jump
  16 right
  1
  23 right
  22 right jump
  15 right
  2
  11 right
  232
  22 right jump
  13 right
  5
  11 right
  26
  13 left
  6
  22 jump
  17
  17 right jump
  5 jump
  17
  20 right
  8 right jump
  12 right
  4
  160 right
  6
  8 right jump
  4 right
  16
  22 right jump
  14 right
  17 right jump
  5 jump
  11
  12 right
  2 right jump
  34 right
  30
  100 right
  6
  10 left jump
  14 left
  6
  16 left
  6
  10 right jump
  4 right
  16
  109 left
  6
  22 jump
  5
  22 right jump
  35 right
  73 up
  125 right
  22 right jump
  11 right
  9
  10 right
  141
  22 right jump
  7 right
  6
  3 left
  2
  27 right
  10
  12 left jump
  10 jump
  17
  30 right
  22 right jump
  66 right
  8 right jump
  7 right
  9
  8 right
trace: |
  goal 2150
  player 0 -N.....................PgcYgRhDmF3mNrTFccKN8LkUw5vcSQfSQAK-Bsa5Es5yRlLbMWymxosic+HegtDmX5H9QjDjIizu
  player 60 iRL8dARlDbkSaB+cxGZy3WTKvtEftv8AjNo6qNZdUahFHD-aatphE8J-bQ+H5+kTOqfagxJL7-PC5ysASRucWSdlQrMMoJYxSOq6fKoD9vFPpjqfiDssnK45
  player 120 JxlDY0RZ2ux3ISXtZEiSZC5p0pJL45AhpmPYBlchAWrz2My2DtzRtkTr+zXGQoTI13zBCCLT83IylLYwZloIMU9AjU2+Dj5H16xHHQoK-JtknwG4XpZ7EFwu
  player 180 WjivDNVnPZi8DxfHNSDIgv4hySdzxrK5I4wVtsRVUTtkuY60xps7-aaLV1Q8Vy1SB3w+XgEMV2Z5XMm4nSvVO5X0O6iSHkAd8B5JaJgcr0mztLmNE9Elq04y
  player 240 nZGrkE0gAf4UpPe-NM9IUuGz29WCDEFlHiNUTd5guii75ArXCvK41bN2ZTGH3l29IYo867YZm8pJ1BBaqRB5v4X1EZl7ppnOFT+Yt69iMAR-2gRr23QtYZRh
  player 300 j+8YCyRPj7YbClLSx4SB7qKeYbjzOIof0KTMnkEu78.......................................
  player 360 78...........................................................
  player 420 78...........................................................
  player 480 78...........................................................
  player 540 78.......IOhMBW3+KhywtwvoujV5BulGJRM9tN7amxiCA6sLaACXnfif+Hjhq4Y9zzdv-lxPWPtAWM2FAC8q7PJdjH6Pcs7EtsNAz5gtK9EGliHL
  player 600 5-PWa6N8me+cJZhntR3y6tZW7WCksriPLdV455vOwu+RUVfipXD32iD2EL8xP703d0cahVPeUoPLThPNuA37pN.MBC56ekqr3AaWjsw0Ds-ho0wiBqIuSp-
  player 660 oxaD46ArDGRK80ATmuyE3g.mq36i17skUr+9zSTgwUYpNfE+xJxRMEsiQXhpX40uf7hudWauA0LeczMlQK7YBsuvjD1PEJpHDfTJ8RsHdGN2c26+Dfz9Tjy
  player 720 v2sLjVTivHzodtEj7GG9bp9K+CdNpSa6HooIvd+VazLErUgRalHt9Ll15lkVgI+xTRGoWWniqB5+aZ72RMQqQ1HDV6Xb+WD5ZYOcwijclasLzjUZpyZO4EQE
  player 780 uVNqHjgj9XIBianbfPYW+P50IM5Gihmw08DdXQazmV0dsUG+qC5ajDTZTYhDrniqt4hiNKximsS0O6oojb+tPXXyAHZK+oNduGPx0G0qAeG56ByuQsIY6X-b
  player 840 K6KNRCRoXcoVzb3W54yXlUZ5cMa4UN7fjqT3nVWteIe50EF18sFSLcU7FL8wGyUMremK9mWPLbThv43H7Dglz6fRddgrLqSRYKC7p4+uWnHnVuJYy3pBPleN
  player 900 DqjWPY-eTcq0TTHCxDsfqBZ-iWBg2yVabSu75zrYiVFLgsaGUWJNfvJc....qbxyyAUV471idUWuLQtgRcLdC4H8YMA6tnczHbKcQPD686qP....
  player 960 lHVcET6sZ6dQysMCPPQ76T2LT0z9XEJMzpXyvNxbj7WWqE17NiWuQyV7vinihnxj5l5EQK2l0+Esvjuxh9IyV6FUnoCPVyLW8VSiwXiib6vbIlaXyyGfpozE
  player 1020 FBR214BBHhysgMsdnlNBHnltETabLwC1ZYuw4PtdQjhwkeTtZVr6zv6ALjf7upx81SQMJBqHu4zjXxDQxk4EopKUI4M5k707HDnlNmbesqsGQILYIoSSL7pj
  player 1080 hVIwE-8aTdUCgPe1G6Obz60oYaw0QSugxE5853j3OHAVBb-D4EncO-1LTNJw7NdcxP03CAf5D46AifoDuIhVqQJeMm3FlfNvEQ74Ju6TtTfKtyzILYLcC15E
  player 1140 10HjseeRRmRuJtRUGJbqmvXFIHyAH0X390z41Gl0NYONXSLWm0n+1B5lJrkVK6wI8PL0u5dF3UFinOWGGl-wGYNaDUihxMPZMdDR4BPc8g88izsWj0QeQT7x
  player 1200 aHMe7EQQWUa6sQbVWcQbEjvd.kDcZZoQ8jU9sbAvhynXbro8cilOpysgair+Z-QncWnoSaqoWEVTjQDCiTn8V3UlU8Ki776HEim5FJ3-b5ymNLvgEYE7mN4
  player 1260 2Bkxhg-t.YmWzRpKb2DbEjzc5UFBYe0dQBiNZ3iAAiwyrFajjwd3pheR0-v47rmF3N1YR50mF8hPSKA+PJB7BvvXVqMGtDZjNX19zkZrhDJE5O02B71fofJ
  player 1320 mai6nFBRPZm7McZv2RDpdo4GNsfdVteZU9g2H739zmeMSLzhBbUKtHaZB45Y+xPbqwuSc3+Xj7z5hokOMEVxHwR5g1JnBYL3mo0FTuHOsP2g5j1TzI2myljq
  player 1380 W8d8XkiVzBOOiQch4zy8-6w85v+Xo4-OtCnzO0MAMrgcjjziTrFrR+PbZm.GRv7oC+ZXW3EwqxHnPrRYkwwXRDgzRXCAsgQB1Dez8GbaqLHG-31fvXqxLKp
  player 1440 zTVEJBlVJZN547clELyLWmOhUC-P-S0W7HhWjYjEr265Cf021qoTsqHIyo3ID037jm5m5UUhbJ5VkqrrO5Yi8rRIC-i+pB3UJjgaNKwjysvXHRbzfwPggDAk
  player 1500 7Steax9BGzzrMa11a55O1ZaH2xXASC0KGlkc-kXdOK0UsiZf5kb7FVYLbX4D67V+22oJ8l0CmG1jsE6yJ8rPPQCM33pUT50i4M86Y0Ge6eV8hfXAq+BW9Yc1
  player 1560 ECA895DZngLwgkJdonQMmlTqaVJonHsf5HzoRqJccLtEMWIe4lX2RVijBByhxZHSt7X4L2tpgFyTV40rgXrHtH+Z809Gon6nbAEmjvpjFzzyvl7dEee48pfj
  player 1620 OT8aQwVInO-+yTjMAuJdQzKusXP58KCmb1Wzia+xIPNs6equl2o25pO5Jkid7QwBJ0Ky0gR01xpbrwIrXh3FPu5oVvTjNEkN0TmGcK8c6lWx6WA3IABnmCau
  player 1680 U8KDV9Z4M8kCzWDLJ23BCCBtMLE8i-4phHZbyo0qYN3GDfjnJKofrTmQzWbcpuKcNLsUzjHhblaiHQFGH-uZrsEFrARHMqRF99eKW9IOeXWDqmb5mAhyfjIj
  player 1740 O+BjGqjHD2NODgRVMc...................................................
  player 1800 Mc...........................................................
  player 1860 Mc........................v-fTI2mHgjZU81P2en3-PE0X5OOfzZDVb-nCxohgzI-ppY8aZBg2ai1SHh-MChJqZsGg0-
  player 1920 ask2d7eboJj91lD6cFlK1Eq4Ql4CcmkRBuNON6vxIbYQsFpJAxl1ApIA9X1IgsVmKT-sREZB61oDFM-HdqbKRj3CG+tPq4YPZYnY2lHj27oOCDKUMTOEu1ga
  player 1980 LpfB46q2Oj6SJf5omYVuK5mcQPElvGiDFT7CeG4YvH7jx2ABHQY--dTK1Rdg091r+DD4-qJuprNvW7iLi+U1Lq+xkrEts2iRovNdOMNaR+wkfXqhfHGqY2VF
  player 2040 oiG8y65WOo+oxWH+m7u689WaWyRGwSyhamtPs-Q2FkdfpoYVkJdRo870VyvX8eDx9fYZsLSOzEAvzF9BraaGtfTgCIoUsouY0CpNAAMGko+XREMhK5qyedXz
  player 2100 jpEq-awF-4-TNQ8dBoAg9JWRB-4eTh2sOu5pVZo-9DwNjUd7F89QgZAlSrg15fQI-r9k+2GYiXgB3+gcfj27qFOSufvWIptNOkkyjN
