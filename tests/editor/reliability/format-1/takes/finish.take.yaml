level: highland
seed: 1
expect:
  goal: true
  no_deaths: true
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
  31
  34 right
  6
  3 interact
  100
  3 interact
  10
  22 right
  12 right jump
  10 jump
  6
  17 right
  22 right jump
  4 right
  2
  1 right
  5
  12 right
  6
  22 left
  22 left jump
  26 left
  2
  1 left
  4
  22 left
  24
  133 right
  45
  56 right
  3
  1 right
  125
  6 right
  10 right jump
  28 right
  3
  1 right
  144
  6 right
  10 right jump
  28 right
  3
  1 right
  144
  6 right
  10 right jump
  205 right
  6
  3 interact
  2
  12 right
  6 right jump
  13 right
  210
  15 left
  8 left jump
  15 left
  6
  18 left
  22 left jump
  3 left
  2
  14 left
  18 left jump
  4 jump
  6
  12 left
  6
  3 interact
  160
  19 left
  26
  59 left
  245
  8 left jump
  13 left
  116
  2 jump
  9 left jump
  1 jump
  1 left jump
  1 jump
  2 left jump
  1 jump
  1 left jump
  1 jump
  1 left jump
  1 jump
  1 left jump
  1 left
  1
  1 left
  1
  1 left
  1
  2 left
  1
  1 left
  1
  1 left
  1
  2 left
  1
  2 left
  55
  22 left jump
  4 left
  5
  1 left
  8
  83 left
  16 left jump
  6 jump
  2
  3 right
  1
  2 right
  1
  1 right
  1
  1 right
  1
  2 right
  1
  1 right
  2
  1 right
  23
  32 left
  19 left jump
  3 jump
  15
  22 left jump
  11 left
  31
  52 right
  1
  1 right
  5
  3 interact
  100
  3 interact
  20
  14 right jump
  8 jump
  15
  22 right jump
  5 right
  4
  1 right
  111
  3 interact
  10
  36 right
  22 right jump
  4 right
  22 right jump
  12 right
  15
  36 right
  3
  1 right
  74
  6 right
  22 right jump
  2 right
  22 right jump
  19
  32 right
  22 right jump
  2 right
  22 right jump
  60 right
  1
  47 right
  3
  1 right
  3
  22 right jump
  1 right
  21 left jump
  1 left
  24 right jump
  1 right
  12 right jump
  6 jump
  1 right jump
  3 jump
  18
  29 right
  3
  1 right
  114
  22 right jump
  17 right
  135
  8 right
  22 right jump
  4 right
  22 right jump
  6
  1 right
  26
  38 right
  22 right jump
  6 right
  12
  22 right jump
  14 right
  4
  5 right
  22 right jump
  3 right
  17 right jump
  5 jump
  5
  3 left
  1
  2 left
  1
  1 left
  1
  1 left
  1
  2 left
  1
  2 left
  1
  1 left
  1
  1 left
  1
  2 left
  1
  1 left
  1
  2 left
  1
  1 left
  8
  3 right
  1
  2 right
  1
  1 right
  1
  1 right
  1
  2 right
  1
  1 right
  25
  43 right
  3
  1 right
  3
  22 right
  22 right jump
  8 right
  22 right jump
  47 right
  22 right jump
  12 right
trace: |
  goal 2150
  goal 4982
  goal 6858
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
  player 2100 jpEq-awF-4-TNQ8dBoAg9JWRB-4eTh2sOu5pVZo-9DwNjUd7F89QgZAlSrg15fQI-r9k+2GYiXgB3+gcfj27qFOSufvWIptNOkkyjN+e........
  player 2160 +e.....................sYs9atPtLXpAwHfW5yRi-gs8S1gMcRWvSuVMufD9VzqqhjieAEEbKYmneF8g+l5pcb3y-XcvIYiF
  player 2220 0z...........................................................
  player 2280 0z.........................................................jByy
  player 2340 EsVwK8tYpUyMTxTChbK9DZdlKtUnPcC0olex3JfpKFTh2FUcbW-nxJsmOVbOxWwYO42RZlrmJx3BAfnz6K+9HDuTDmM01A.34GNghd-LUkTblv3vCZQvOOm
  player 2400 w1sx5fUqdjn-mNF24TcSTKuJU-pqpk1v0Y0OiiiItwthAwfxlvDfLfU+JJKgJ+eBFGmlulznHrnvqL+EJ7c6WZ8ilVah0fkykip32fuVOjDTL33R.KpC5ZX
  player 2460 7v2ff0MF8pz0kKcCINYzitYAOm5wOOsz4kZ4dHMaU28fsPGIrPA+fuYRV4F2rweeTrdDeAENX1G34-ALQN9-VbylQs5CONahN8PWh8c7d92juuVTtFMdCssU
  player 2520 MLegP-qjxkS22d-sl1Ifo0lqbd.7HuK-c2MeqZHyqzvT5YlOMZ3OC4DzUIjJLV4xEbSryivJoZF1E4cUDOzsJVQDz8CZ5u+eIr59y-93kVVu0evPP4a+a8p
  player 2580 o6TJLXjDeVdOt4ZeG-Tueim8HsKEysa8OVTlAoDsDz9m82zt+QhRSZfx7Q6yojd8aIr1qF4MEnbmZyk0ctJSE+xwXHzdRqxl6TbTwkUE1UCchUx7J38s+gW9
  player 2640 l0BSdRR3Iv8Sg2GolE2a8WX0Z-m15hkeS5etqnsu1+Unog9hz-aVHDy-JKCphemCz9ou6htrfYWUSGrTpo7YXWS-pG9U8U42bbQ6kJ57RbFsVmGvM0JZXi5p
  player 2700 nhX68HtZoU.....................................................Wyl4
  player 2760 8lGqxAsibLzmg5XGZrhl5zUEsqIl7X2YWROSS4CQhnaHLTK9aMwUPkzCPEBkI0S4aaNiUf+nZ623YUmHyhmjvhkE3d1hnZXDdT+lkot3LY4RpDoGYEEG+GKr
  player 2820 Kr...........................................................
  player 2880 Kr...........................................................
  player 2940 Kr..R7fD6iRHBSAi0QCWM8Fsos-oMImdRiZVlEXlJ1az-pqa5ISPjFc3zMwvw-iixCUqvI84w9ylk9Dkg1RjY3+KUXoJWggteOOhybtM.......
  player 3000 tM...........................................................
  player 3060 tM...........................................................
  player 3120 tM..............+VfoPrqKpdBZBOzkkz6CNbTjE9dGUFVn76EizOOAH8fCf-UKI8U2LlC8bR8eM4PKEBWBSuRtKMzq37RURX8fnLdIXa
  player 3180 m-OqoNSwRB.......................................................
  player 3240 RB...........................................................
  player 3300 RB..........................KjkmUI0i9txR729whdgcS-kPhQGe6+rgBWp+XmQQOFKjj475fZeGo6wAV7+GXBjPoU
  player 3360 LPyxXOnlbUMtQzEvWHSxm4DkQpNRm4W2p2nhWrNlq981uqCLGP+IF2FOw7M-hTlzjxlsLh+hbNw6TJI54P7Hvrs5gZprkTiPIU0iLg9DyUlMLeyGGpmj3uOn
  player 3420 POhg3CEg6Cke8DogrxspkmEbYsBSb86cvIuy-22DFTyGZkEMMmwi46kIEzPwkxR6mL-jlYuI8qVuMM7T+l1yEp7+BQaSIuRMqhj9joZno5b6SZHwcVef25QC
  player 3480 5Snom-enq-hCUY2L+SypVZpSA2GUSk1N2V1aiWZAzSHfLImpD20hsoMi-2HIpfVTcGr1rB0vtpAG5RW8LEq-247jJVQroRBKUwU1R13wkQxCwW0aKFSXsL+N
  player 3540 JGL-ejfj93rxIRGJHQwGMjL0Lx......cf+rDRpJbL3Gf6KFf5yPOpFBoTBHywwItxkCKd6iO5iQ0OYpdBBIPUYjfqdvteKj7ocY92EqQp....
  player 3600 Qp..............AmqEVQnkZSFak5wyt3Fgt44yuRtMCbEwgLk5Dz3pGX2eZ-0QebULFrVvEZ0vvIqAlIRywaEpXKMGMLL4v3YbXP+Rco
  player 3660 TQuHxeC8o4upbyWN22qrZtKvwRTVDRSpKvkkI1a3XVZA6KmXZZ57qIuWHeQL2kn36RU5ELWcf3l1tmK0psd+fOzkW4oyHYS5po4LEXmXSq4krFX1hP49Jw5u
  player 3720 eE5cbsPyiaQdmaRPtDC0lmJpG7bZrS6zU6F1saRGXebTSuw7E2oPAO3nWmG4HkPJgvDK7kIssNyn3hDz4r+hWihSByXtryQIxDZDMDbbFk9RynNH9G92Do1L
  player 3780 VSXdEVwNQMlhfUb8kWhuHyczsjHG67VskUI4vH9afrskNmiEkLpj2KGDXmHIlsIxtvMnzqNrN+dcJRBhd6BGxyHen2IOewvKSDNjxK3+wqMYCzTSF+MClVGx
  player 3840 8ew4-UtpxGR4Fl8+fxS9GesyTQrVICeiDBEvi-eA27b4DmReDRL8NcqpbyV9VrwoLa1PGeaflqIVF6FF8cT3DAWWQkcp1Kxbh8cKc5T6TBHsD6bbcyMAX1zM
  player 3900 FM60yRkck+iiBLsBxhj8Xh5VFhxzpn3xijTUerHaWAfkBaHUvqv8fF+0VX-F.uX1uzx9cBnj6rJy3U6R+JM8TJmAXkVJB-O............
  player 3960 -O...........................................................
  player 4020 -O...........................................................
  player 4080 -O...............................bYAZtIWH0c3wCneMwDEfCsd3jvaAaqjYW+x9-wbm5s5TzcpaHbPBD0Pd
  player 4140 MylhSF-TPGIqtpgD33H3wOtC9fyA0T+3D-O4G-HoQdQ+j2VScxWLVrtgNjZBsPMKtWnl4ujA45xCa0DJ3a12sSKCHIo4Wd3ZyMUkhRuns5P1XnXg6Bp-zopN
  player 4200 tjJZIXRmlSJ55tJNEU81W-w25VMRhJD7GRkzMjQDNa.......................................
  player 4260 Na...........................................................
  player 4320 Na...........................................................
  player 4380 Na...........................................................
  player 4440 Na....................YCndhuI3I9fBJydTCgVqgvj0nijWVGT93RxMDwGbImchmBKO16tAw-WS...........
  player 4500 WS....................+khs2045NQLTkLj2n0QQJQ+ln0fHCtlMK+6SN84PZOUbICL48wvzmukktzYB-9xuytN3FZ71UbKbPc
  player 4560 egiD+1NI55QcmynOEl7-nICfxvWaAiLpFCbkvdMAzT5QeYyAckWv+yPwJJ6FxuJzWdOL2nf+wsof5J0yokcxUZu67T2wnXvdyESTfu3xUJDNAc9bkdnuM-Ku
  player 4620 tnhjbjxKC88bap-DU3TqaYxiqdJOPDK4Rz0eGkqYf2lE0gTRj7CL7709p5YgmB5NtkIgW-ZJKxsCvz+PtTTNi7qlUbSDGE690skwI6kuQcmBFA-4ZiNSScRJ
  player 4680 6LWKemJYHp5-PU1VpKPpN-4SuiLZ2lvmcPyk4uN1HGu4n30KjdnxNr6fh2+sCdJZNypo8BgVDoeJhGweu9HAckkYcPxzour+hdL7C+ZB.cQiMY3KUn3a5w7
  player 4740 r1WYkB58sXno8+VZyJZ9bOuTkeabQNdk+MqpFlPe+MraP4xmOQGGqjn7wUxFGQAdFj5ua8WoHQO73cGOEJ+7DBbaa1QtccQgzGuVYvCwePkIGXWQMsCLmgM7
  player 4800 raGSJnFfthDdu4vybmrPygpvqvDBxt70P4Yrwu5rN1GgFBUBfyzhGWwGKD5WUiovlkYV9zybzuCmycaOFkXylyuHRbKyokuBpOxEIxJf-MYAEwtCWGFy-n0Q
  player 4860 JESMQ6JqjrUEknjsiFwXRkh5BEEeH82tmluKH6iobg0yk8JnmXxhMzQ8U+WWSaWpuhEAf6x5m2cfn-MZQWwmpaNOuBFrmqwcHmRYj3zX0lP-FNnoLCq8SRMH
  player 4920 0ron-Q1scoK5+etVmCmQLzlKcDCci4TFzw7XBcbHdd4g3Q9zmkkeBFZCvl.pyV1NaLMWgjyV8GJrTH+2cgMyuGyKNhAtuqGGup3TJ9P8cWV463cJyKssLwF
  player 4980 ro-7ERnJ..............................m9qaHMz6EpI4cZQemyKj2CoWz3vYz7wR0nHXQK6S-vLyAOjWVM77
  player 5040 vXgS0MF26aG7VvKJe0xUgeYRjBgMzX5YpWA9h8AIJfpFwZ-W6SYHY3ODNtJDS1Um............................
  player 5100 Um...........................................................
  player 5160 Um......................................QXtRh038Rn0XUZOHu9pAtrvb9q8EV5Nxdw4BJaAynC
  player 5220 IwIEXbU80GaZjVDJa1LWtuNW1pMXH4.v7GBi7+etXKO2-7eWao0et6KSif7H3+GDdQ5QitIrwE9rdOMO4jpnL2QLtAKLjSeIN57uQMWG-xsvndyzXBo..
  player 5280 Bo...........................................................
  player 5340 Bo...................................................yown0WzeEzWM8fjZ
  player 5400 -elMy7F5mNkMRwtzYh7MJh6t95eotW6oGqr+ZK0PuGWPqf7vaF60nMRhRTJJOnF+qcITqy5z48VGA5VpW-11SDOCwGqGPOClQYkfy2XYrYifXuGXCaqwuDpG
  player 5460 RsVVvHAR9bQ6VWk0CWjYJ4gbX9j80IH-q+iQGo0ViO0+UtOymLRseiImS-2Eymxi7Nv01ThvsEPTQMPiXYkT.AHLzkX4UmokIHyoUsRrl3z0tgoDr-o4yJ4
  player 5520 wFJqTf7JOkC9K9EGw6IzD9a0UC4X3pjBQTP+v20uPTr9t8sX3h...................................
  player 5580 3h....................................pLpjoT7tAb0DVMSYP5qr7ojoyLlQAqT3tlFf0Lj9JTWJJN
  player 5640 ERwfGJhLlaPH0hTeijrpyNaSbfLWJHvCTs+H9VBR-9B+eQZsmrO8o8QIA3SAPW-dQLm-Yy7pWfYx2W9VFM6eDFUXVjSey7.GW2iNlgzq3mvh2a8KRjz1Sj5
  player 5700 H5-dRxFfF2M0nfojR8zKqKJxiAHJlDdZDisahRlmGtygcoeM-NBlXenDdlaYGagQ7UuffdiBGA-io6oIbOQac7IYIEQawA8lQ5yx75q5zV9Pxnb-L-zlH6pL
  player 5760 Vj7QawHf7iMLbNPnom2j77cdsXp8L88Wb9zmOUxHsRz5-XVOlrk5KoO49DqD85JVEej4GnjsPlnLoXpRBk60rKSsmSmNcsGzv+uIJ3hPAVzJgagr-iTRV++z
  player 5820 +S+luegHYgWnF0pW-yzwDEaSiBX6Sq3Ftk648TW+3kuNEA4T8U-SpdlAMMbfSuCEbV3dVVD1+3QzNp2d3FUGr+Y1vreixJoKJ5JsNcgy5DniUzMY0bJxswu+
  player 5880 u+EoB2GLT07k5JEHFo6thvsMrhUFNg-o8lVvGWRf1MBMT13ODxFjYfUYCx58oPzeIpSMErhrS-nIchcep1HX0yk5on-IEWQAjOwL7PcqfGlSScvk+rDw961r
  player 5940 douu8uXnufyjarB-9u1Kor6A0FJ6RXTZlG9Sk2EHPaekulAymSsudnxRSVAdDGz4SEHDC4T1-zEnf-AGhE-IOJ39dQdpxlQQycEl.59vTG8wuKejvjIphjY
  player 6000 ki1BjCbBB8ikj4fBadj+8hafWOy2cRWO-nbb7Lcg4CNT9xaV-P+R..................................
  player 6060 +R...........................................................
  player 6120 +R.................oDODiQSY5WTaZ9YMo2FrJQEo+1qBrh8Z-YMaj7DNmg7IB-18dN-oJFAkdBFIJfh53N+6-ppJzogLxBbXDI5H
  player 6180 MS2Qc-ucd5nmgiURYoLiuPQN9hIgkDOGshC43PC6BUAil4JBwtIdrW1WVCxgJFO4+Bi5ZRdlxwKAcIhus4h2LRHhd9Fe-0XXEfmpaBYXZQqGvzt2fX9jpG9h
  player 6240 xQYEq2EVg+gj0o72n2zaogcyKY-jwsQ1jKMcqw5L1F-Ebzowb4KfopFVIfQScNIv-SGAuKm+NUazWeSZjx74qoAYt7-KLtvUl894I45CrRXNb0Eb7PeBv9lw
  player 6300 bjGRY94jneIncc6ilNsQdfKWIAa0qxKJciMdkh-+ByOTcUQaEMuheh4LywWV9vn3Ut6ZOM7rr-fZMvLyKfphgwDa6o3bk-rIABbDZK1BtKABMyX8KBeXP5sb
  player 6360 iVY2b93KkXCDzeJPxHNjdvkiBfJ83L60uWwkwFSz9BhVSrADT4SOw6FKkt8VGdkwRBCxeRvvkjYAFTNw.5RK3eaerlIDCqO9JPKUSy6FF+8ZafKpsxdB7FJ
  player 6420 zFdJzSafFm+czrKi6fqQXz+Iwk8qzz3dTv9auHYYinAJpaaYPee3lpUV3uHhBdnGgf2-MnKRkLJ9To6GDI1EesyiRXarZfdFL1ttjrMe8a1dEYp2OvHp.xp
  player 6480 BIGqy1+2dU6Kejr7Ycu7GPj8AX4p79R9AdMQPrPb6k4RfWdODRQei1VBFp866BB6st1s+WFX2TJkePnFmnX+PIf+BmtpNvoG-wKzFvvhnJW8AiAf23ojGKwQ
  player 6540 5a-WLLCSX5dLW5Pki75UTB42REsyQFEMY91HmPW2e5vS8LcVDNRViDvq4kVxxoIS0AskoVmCBrPLCV3L-vM93ZmlPPS8qfy21Hf-Cv8jifDjt3ij0sf9B9di
  player 6600 nwQGzcbUWEh8nXGFSQSXJLQd6xArLvI8zrat-xJXrLS0pqsiS1UQrpVtyFMfkwKEQYhD6SQXT7q8tNXMvUGNCfysZEFpq-uqjByeYrd6j8hOkue8EYvHhIcZ
  player 6660 IFCdh3uZlZg+3DDl1wYLclOnn69aZpJxk0K65qahX2TPXpxmoJ9ShSGxxERx-9EGey98FCtYAPVJr596xQ+e5a.WBtfNHGjVirZORCqkl+el7dtiYPkVMoW
  player 6720 FoKZqwMubzXp24w+YkVuXm4zcWsBI0ndROFe+9a1+jFEd4lWHnu96Ejcx4tgosXzZZvDsJFsZNJ9y-esPBWV9TBoklfz1C2wuDtnH4ONaoANAOW7Jp71FSus
  player 6780 j2wVUe8hXjsFu-y5deW-Da55khe6DtVEFfmAWIvKlLZpbcLbAyfe+blslFauVfRYoVgpdCoIiflds+tJMybwolUHRGpHL-EAGkfy0dKTJz5L49B9XzLLDXed
  player 6840 IQmudXVydc3iIHcqtDVjGSqreKIvGyVcycpsCg
