level: keep
seed: 1
expect:
  goal: true
  no_deaths: true
  variables:
    score: 18
inputs: |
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
trace: |
  goal 2832
  player 0 +e...............................sYs9atPtLXpAwHfW5yRi-gs8S1gMcRWvSuVMufD9VzqqhjieAEEbKYmn
  player 60 eF8g+l5pcb3y-XcvIYiF0z.................................................
  player 120 0z...........................................................
  player 180 0z.......jByyEsVwK8tYpUyMTxTChbK9DZdlKtUnPcC0olex3JfpKFTh2FUcbW-nxJsmOVbOxWwYmw2RZlrmJx3BAfnz6K+9HDuTDmM01A.34GN
  player 240 ghd-LUkTblv3vCZQvOOmw1sx5fUqdjn-mNF24TcSTKuJU-pqpk1v0Y0OiiiItwthAwfxlvDfLfU+JJKgJ+eBFGR-ulznHrnvqL+EJ7c6WZ8ilVah0fkyCIp3
  player 300 2fuVOjDTL33R.KpC5ZX7v2ff0MF8pz0kKcCINYzitYAOm5wOOsz4kZ4dHMaU28fsPGIrPA+fuYRV4F2rweeTrdDeAENX1G34-ALQN9-VbylQs5CMqahN8PW
  player 360 h8c7d92juuVTtFMdCssUMLegP-qjxkS22d-sl1Ifo0lqbd.7HuK-c2MeqZHyqzvT5YlOMZ3OC4DzUIjJLV4xEbSryivJoZF1E4cUDOzsJVQDz8CZ5u+eIr5
  player 420 9y-93kVVu0evPP4a+a8po6TJLXjDeVdOt4ZeG-Tueim8HsKEysa8OVTlAoDsDz9m82zt+QhRSZfx7Q6yojd8aIr1qF4MEnbmZyk0ctJSE+xwXHzdRqxl6TbT
  player 480 wkUE1UCchUx7J38s+gW9l0BSdRR3Iv8Sg2GolE2a8WX0Z-m15hkeS5etqnsu1+Unog9hz-aVHDy-JKCphemCz9ou6htrfYWUSGrTpo7YXWS-pG9U8U42bbQ6
  player 540 kJ57RbFsVmGvM0JZXi5pnhX68HtZoU.............................................
  player 600 oU.......Wyl48lGqxAsibLzmg5XGZrhl5zUEsqIl7X2YWROSS4CQhnaHLTK9aMwUPkzCPEBkI0S4aaNiUf+nZ623YUmHyhmjvhkE3d1hnZXDdT+l
  player 660 kot3LY4RpDoGYEEG+GKr..................................................
  player 720 Kr...........................................................
  player 780 Kr............R7fD6iRHBSAi0QCWM8Fsos-oMImdRiZVlE9eJ1az-pqa5ISPjFc3zMwvw-iixCUqvI84w9ylk9Dkg1RjY3+KUXoJWggteO
  player 840 OhybtM.........................................................
  player 900 tM...........................................................
  player 960 tM........................+VfoPrqKpdBZBOzkkz6CNbTjE9dGUFVn76cmzOOAH8fCf-UKI8U2LlC8bR8eM4PKEBWBSu
  player 1020 RtKMzq37RURX8fnLdIXam-OqoNSwRB.............................................
  player 1080 RB...........................................................
  player 1140 RB....................................KjkmUI0i9txR729whdgcS-kPhQGe6+rgBWqaXmQQOFKjj4
  player 1200 75fZeGo6wAV7+GXBjPoULPyxXOnlbUMtQzEvWHSxm4DkQpNRm4W2p2nhWrNlq981uqCLGP+IF2FOw7M-hTlzjxlsLh+hbNw6TJI54P7Hvrs5gZprkTiPIU0i
  player 1260 Lg9DyUlMLeyGGpmj3uOnPOhg3CEg6Cke8DogrxspkmEbYsBSb86cvIuy-22DFTyGZkEMMmwi46kIEzPwkxR6mL-jlYuI8qVuMM7T+l1yEp7+BQaSIuRMqhj9
  player 1320 joZno5b6SZHwcVef25QC5Snom-enq-hCUY2L+SypVZpSA2GUSk1N2V1aiWZAzSHfLImpD20hsoMi-2HIpfVTcGr1rB0vtpAG5RW8LEq-247jJVQroRBKUwU1
  player 1380 R13wkQxCwW0aKFSXsL+NJGL-ejfj93rxIRGJHQwGMjL0Lx......cf+rDRpJbL3Gf6KFf5yPOpFBoTBHywwItxkCKd6iO5iQ0OYpdBBIPUYjfqdvte
  player 1440 Kj7ocY92EqQp...................AmqEVQnkZSFak5wyt3Fgt44yuRtMCbEwgLk5Dz3pGX2eZ-0QebULFrVvEZ0vvIqAlIRywa
  player 1500 EpXKMGMLL4v3YbXP+RcoTQuHxeC8o4upbyWN22qrZtKvwRTVDRSpKvkkI1a3XVZA6KmXZZ57qIuWHeQL2kn36RU5ELWcf3l1tmK0psd+fOzkW4oyHYS5po4L
  player 1560 EXmXSq4krFX1hP49Jw5ueE5cbsPyiaQdmaRPtDC0lmJpG7bZrS6zU6F1saRGXebTSuw7E2oPAO3nWmG4HkPJgvDK7kIssNyn3hDz4r+hWihSByXtryQIxDZD
  player 1620 MDbbFk9RynNH9G92Do1LVSXdEVwNQMlhfUb8kWhuHyczsjHG67VskUI4vH9afrskNmiEkLpj2KGDXmHIlsIxtvMnzqNrN+dcJRBhd6BGxyHen2IOewvKSDNj
  player 1680 xK3+wqMYCzTSF+MClVGx8ew4-UtpxGR4Fl8+fxS9GesyTQrVICeiDBEvi-eA27b4DmReDRL8NcqpbyV9VrwoLa1PGeaflqIVF6FF8cT3DAWWQkD51Kxbh8cK
  player 1740 c5T6TBHsD6bbcyMAX1zMFM60yRkck+iiBLsBxhj8Xh5VHTxzpn3xijTUerHaWAfkBaHUvqv8fF+0VX-F.uX1uzx9cBnj6rJy3U6R+JM8TJmAXkVJB-O..
  player 1800 -O...........................................................
  player 1860 -O...........................................................
  player 1920 -O.........................................bYAZtIWH0c3wCneMwDEfCsd3jvaAaqjYW+x9
  player 1980 -wbm5s5TzcpaHbPBD0PdMylhSF-TPGIqtpgD33H3wOtC9fyA0T+3D-O4G-HoQdQ+j2VScxWLVrtgNjZBsPMKtWnl4ujA45xCa0DJ3a12sSKCHIo4Wd3ZyMUk
  player 2040 hRuns5P1XnXg6Bp-zopNtjJZIXRmlSJ55tJNEU81W-w25VMRhJD7GRkzMjQDNa.............................
  player 2100 Na...........................................................
  player 2160 Na...........................................................
  player 2220 Na...........................................................
  player 2280 Na..............................YCndhuI3I9fBJydTCgVqgvj0nijWVGT93RxMDwGbImchmBKO16tAw-WS.
  player 2340 WS..............................+khs2045NQLTkLj2n0QQJQ+ln0fHCtlMK+6SN84PZOUbICL48wvzmukktz
  player 2400 YB-9xuytN3FZ71UbKbPcegiD+1NI55QcmynOEl7-nICfxvWaAiLpFCbkvdMAzT5QeYyAckWv+yPwJJ6FxuJzWdOL2nf+wsof5J0yokcxUZu67T2wnXUyyEST
  player 2460 fu3xUJDNAc9bkdnuM-KutnhjbjxKC88bap-DU36saYxiqdJOPDK4Rz0eGkqYf2lE0gTRj7CL7709p5YgmB5NtkIgW-ZJKxsCvz+PtTTNi7qlUbSDGE690skw
  player 2520 I6kuQcmBFA-4ZiNSScRJ6LWKemJYHp5-PU1VpKPpN-4SuiLZ2lvmcPyk4uN1HGu4n30KjdnxNr6fh2+sCdJZNypo8BgVDoeJhGweu9HAckkYcPxzour+hdL7
  player 2580 C+ZB.cQiMY3KUn3a5w7r1WYkB58sXno8+VZyJZ9bOuTkeabQNdk+MqpFlPe+MraP4xmOQGGqjn7wUxFGQAdFj5ua8WoHQO73cGOEJ+7DBbaa1QtccQgzGuV
  player 2640 YvCwePkIGXWQMsCLmgM7raGSJnFfthDdu4vybmrPygpvqvDBxt70P4Yrwu5rN1GgFBUBkSzhGWwGKD5WnsovlkYV9zybzuCmycaOFkXylyuHRbKyokuBpOxE
  player 2700 IxJf-MHPEwtCWGFy-n0QJESMQ6JqjrUEknjsiFwXRkh5BEEeH82tmluKH6iobg0yk8JnmXxhMzQ8U+WWSaWpuhEAf6x5m2cfn-MZQWwmpaNOuBFrmqwcHmRY
  player 2760 j3zX0lP-FNnoLCq8SRMH0ron-Q1scoK5+etVmCmQLzlKcDCci4TFzw7XBcbHdd4g3Q9zmkkeBFZCvl.pyV1NaLMWgjyV8GJrTH+2cgMyuGyKNhAtuqGGup3
  player 2820 TJ9P8cWV463cJyKssLwFro-7ER
