level: summit
seed: 1
expect:
  goal: true
  no_deaths: true
  variables:
    score: 22
inputs: |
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
  goal 1876
  player 0 nJ...............................m9qaHMz6EpI4cZQemyKj2CoWz3vYz7wR0nHXQK6S-vLyAOjWVM77vXgS
  player 60 0MF26aG7VvKJe0xUgeYRjBgMzX5YpWA9h8AIJfpFwZ-W6SYHY3ODNtJDS1Um..............................
  player 120 Um...........................................................
  player 180 Um....................................QXtRh038Rn0XUZOHu9pAtrvb9q8EV5Nxdw4BJaAynCIwIE
  player 240 XbU80GaZjVDJa1LWtuNW1pMXH4.v7GBi7+etXKO2-7eWao0et6KSif7H3+GDdQ5QitIrwE9rdOMO4jpnL2QLtAKLjSeIN57uQMWG-xsvndyzXBo....
  player 300 Bo...........................................................
  player 360 Bo.................................................yown0WzeEzWM8fjZ-elM
  player 420 y7F5mNkMRwtzYh7MJh6t95eotW6oGqr+ZK0PuGWPqf7vaF60nMRhRTJJOnF+qcITqy5z48VGA5VpW-11SDOCwGqGm0ClQYkfy2XYrYifXuGXxaqwuDpGRsVV
  player 480 vHAR9bQ6VWk0CWjYJ4gbX9j80IH-q+iQGo0ViO0+UtOymLRseiImS-2Eymxi7Nv01ThvsEPTQMPiXYkT.AHLzkX4UmokIHyoUsRrl3z0tgoDr-o4yJ4wFJq
  player 540 Tf7JOkC9K9EGw6IzD9a0UC4X3pjBQTP+v20uPTr9t8sX3h.....................................
  player 600 3h..................................pLpjoT7tAb0DVMSYP5qr7ojoyLlQAqT3tlFf0Lj9JTWJJNERwf
  player 660 GJhLlaPH0hTeijrpyNaSbfLWJHvCTs+H9VBR-9B+eQZsmrO8o8QIA3SAPW-dQLm-Yy7pWfYx2W9VFM6eDFUXVjSey7.GW2iNlgzq3mvh2a8KRjz1Sj5H5-d
  player 720 RxFfF2M0nfojR8zKqKJxiAHJlDdZDisahRlmGtygcoeM-NBlXenDdlaYGagQ7UuffdiBGA-io6oIbOQac7IYIEQawA8lQ5yx75q5zV9Pxnb-L-zlH6pLVj7Q
  player 780 awHf7iMLbNPnom2j77cdsXp8L88Wb9zmOUxHsRz5-XVOlrk5KoO49DqD85JVEej4GnjsPlnLoXpRBk60rKSsmSmNcsGzv+uIJ3hPAVzJgagr-iTRV++z+S+l
  player 840 uegHYgWnF0pW-yzwDEaSiBX6Sq3Ftk648TW+3kuNEA4T8U-SpdlAMMbfSuCEbV3dVVD1+3QzNp2d3FUGr+Y1vreixJoKJ5JsNcgy5DniUzMY0bJxswu+.Eo
  player 900 B2GLT07k5JEHFo6thvsMrhUFNg-o8lVvGWRf1MBMT13ODxFjYfUYze58oPz6IpSMErhrS-nIchcep1HX0yk5on-IEWQAjOwLzJcqfGlSScvk+rDw961rdouu
  player 960 8uXnufyjarB-9u1Kor6A0FJ6RXTZlG9Sk2EHPaekulAymSsudnxRSVAdDGz4SEHDC4T1-zEnf-AGhE-IOJ39dQdpxlQQycEl.59vTG8wuKejvjIphjYki1B
  player 1020 jCbBB8ikj4fBadj+8hafWOy2cRWO-nbb7Lcg4CNT9xaV-P+R....................................
  player 1080 +R...........................................................
  player 1140 +R...............oDODiQSY5WTaZ9YMo2FrJQEo+1qBrh8Z-YMaj7DNmg7IB-18dN-oJFAkdBFIJfh53N+6-ppJzogLxBbXDI5HMS2Q
  player 1200 c-ucd5nmgiURYoLiuPQN9hIgkDOGshC43PC6BUAil4JBwtIdrW1WVCxgJFO4+Bi5ZRdlxwKAcIhus4h2LRHhd9Fe-0XXEfmpaBYXZQqGvzt2fX9jpG9hxQYE
  player 1260 q2EVg+gj0o72n2zaogcyKY-jwsQ1jKMcqw5L1F-Ebzowb4KfopFVIfQScNIv-SGAuKm+NUazWeSZjx74qoAYt7-KLtvUl894I45CrRXNb0Eb7PeBv9lwbjGR
  player 1320 Y94jneIncc6ilNsQdfKWIAa0qxKJciMdkh-+ByOTcUQaEMuheh4LywWV9vn3Ut6ZOM7rr-fZMvLyKfphgwDa6o3bk-rIABbDZK1BtKABMyX8KBeXP5sbiVY2
  player 1380 b93KkXCDzeJPxHNjdvkiBfJ83L60uWwkwFSz9BhVSrADT4SOw6FKkt8VGdkwRBCxeRvvkjYAFTNw.5RK3eaerlIDCqO9JPKUSy6FF+8ZafKpsxdB7FJzFdJ
  player 1440 zSafFm+czrKi6fqQXz+Iwk8qzz3dTv9auHYYinAJpaaYPee3lpUV3uHhBdnGgf2-MnKRkLJ9To6GDI1EesyiRXarnLdFL1ttjrMe8a1dEYp2OvHp.xpBIGq
  player 1500 y1+2dU6Kejr7Ycu7GPj8AX4p79R9AdMQPrPb6k4RfWdODRQei1VBFp866BB6stjo+WFX2TJkePnFmnX+PIf+BmtpNvoG-wKzFvvhnJW8AiAf23ojGKwQ5a-W
  player 1560 LLCSX5dLW5Pki75UTB42REsyQFEMY91HmPW2e5vS8LcVDNRViDvq4kVxxoIS0AskoVmCBrPLbo3L-vM93ZmlPPS8qfy21Hf-Cv8jifDjt3ij0sf9B9dinwQG
  player 1620 zcbUWEh8nXGFSQSXJLQd6xArLvI8zrat-xJXrLS0pqsiS1UQZuVtyFMfkwKEQYhD6SQXT7q8tNXMvUGNCfysZEFpq-uqjByeYrd6j8hOkue8EYvHhIcZIFCd
  player 1680 h3uZlZg+3DDl1wYLclOnn69aZpJxk0K65qahX2TPXpxmoJ9ShSGxxERx-9EGey98FCtYAPVJr596xQ+e5a.WBtfNHGjVirZORCqkl+el7dtiYPkVMoWFoKZ
  player 1740 qwMubzXp24w+YkVuXm4zcWsBI0ndROFe+9a1+jFEd4lWHnu96Ejcx4tgosXzZZvDsJFsZNJ9y-esPBWV9TBoklfz1C2wuDtnH4ONaoANAOW7Jp71FSusj2wV
  player 1800 Ue8hXjsFu-y5deW-Da55khe6DtVEFfmAWIvKlLZpbcLbAyfe+blslFauVfRYoVgpdCoIiflds+tJMybwolUHRGpHL-EAGkfy0dKTJz5L49B9XzLLDXedIQmu
  player 1860 dXVydc3iIHcqtDVjGSqreKIvGyVcycpsCg
