level: crypt
expect:
  goal: true
  no_deaths: true
inputs: |
  1
  100 up throw
  60 left up throw
  16 left throw
  52 left up throw
  60 left throw
  76 down throw
  132 left throw
  12 left down throw
  9 down throw
  8 right throw
  64 left down throw
  36 left throw
  148 up throw
  69 right up throw
  12 right throw
  84 right up throw
  92 right throw
  7 up throw
  72 left throw
  112 left down throw
  164 down throw
  40 right throw
  84 right up throw
  84 right throw
  70 right up throw
  3 right throw
  48 up throw
  144 right up throw
  36 right throw
  1
  1 interact
  5
  1 interact
  1
  93 right throw
  16 right down throw
  36 up throw
  20 right up throw
  44 right throw
  28 right down throw
  124 right throw
  7 right down throw
  9 right throw
  140 down throw
  56 right down throw
  116 left down throw
  144 left throw
  16 left up throw
  172 right throw
  76 up throw
  36 left up throw
  12 right throw
  40 left throw
  92 up throw
  140 left up throw
  72 left throw
  8 up throw
  99 left down throw
  20 down throw
  101 left up throw
  12 right down throw
  88 left up throw
  40 up throw
  7 right up throw
  1 right up throw interact
  120
trace: |
  goal 3889
  player 0 PQ.Vzidu48Fj1uDXVRJW6-SmQGKOKxj2ws5AQVM4rD8faf5CzsPjqTpWcpJt5HWD54cWN8C4ldFealoEzieficS34N5biqhjNan5pdeQluNqYcVBZljWRCw
  player 60 1v6PkUZLOv8Iwto07nb5PkcEZyoCsxyzmNkrhXUNgAglUW0c15hgvEaZG6VHgswebHqrxHjV5aMYappy2uOl1glGKySLG-ifRyRMhAt4pY0wYaR-oSIY9-39
  player 120 zzw3P576fr8s0v6uakvpDDPNFVUIdkwNQ8qMX17eGGmToEWtHXp6Z91RJUzaBg35QPFcAglPkoNHH6nihuY0KiQqns8AWEmMoeoOv8c+PaLla3xElmIxH11X
  player 180 gZjVZsKN7DeB+1O3lZdIKZ1MFII6SZrjOlKVBWUQWEgouBi2qkB9jiS7ni0K2ua1BUWujmkdy7KTjaSPTLTSW2c2iWB07cnu8rvRa0-Pysy4rXfWvMawFZVS
  player 240 viGVUgPEiov303ePeNY6AUITPrif7q0hWUyjUPx1UPNMljjArj23ycH6qyqx+MKr0o5-1W8UxL6jHBI6KmzdEZ6fzDNNNn43XbSfLG7hpnneDyiGGkNgzJB9
  player 300 ibtdvMDDqXp6RRsWqWoyFnitf+MSEox397Ea5hWYGymWKB6EkPMrOD2qOelwZJdeUfy19FY+Ww9rBP90esKlP3jF7FO1MJHaUxxvDZ5tTdpXwk-c4HhEAhh3
  player 360 4Q8IKUZfpptlMMqSyXihDkFcL4ppadhQmwu8jt6ciAm1BUm7TTagrtiSTaxTyysRwsuQlUVJO4CGsR2JxoDNsLdHbZQtZpmoL-mAO016ig5QEJsLrdY-zYDh
  player 420 eyqdcl1ojjzWZ4Vw9Fj4YjjSZwT2bNZ9UEhMJgpx2EdgFJt0OZ2gk5w3T-elMR+o7EnCVTfqkKjjnwFGPRkeelGTBrifjnBD7MD97JoPmyx4lbtZZ+W+TV6W
  player 480 l+ZnSI1eiqrWoYMvY3ZE5fDr6PmxgfQLyftlqn4PeTz3DKmiCkmBbYVdLsvJvp-o2JSPIGiQ9LaayG-dfVEIm60l7uaIpGLNK92UDoylMqmdGRp1fEsgeXGh
  player 540 5GGxhAOtJNVoOnlA6+EeX+O1SMnJ4Kx0+3W1QZBcTAThNRcMHEshG6xU1C0+WxoD+KqbG9AKkJux5qqXZJt2+kiBBqTSZeLy4IXTCnwIrhwnBb3lZxiEtzsR
  player 600 cldqbSRrY+xECaldhNtKWu4m29o2NN7hRNK5rSECsWA+nSFqb5C12ecIkO68uANZT+79dNGCfH1UmzmUClUZL6G8x9w1wXNWWHvXN+gorS-5cpWFzW6X1xhs
  player 660 kFaFM7uhcPfu+co2MnrKvg41EEVKFV49o1EHGOXIodaSnkeYpzGsERd89pMRpwRhAPobd+iHgIoZPCSeWRzIssE51CX+lxWN3pGrA1TT95cBchebRY7c9Wql
  player 720 F9DUbt9cHM5POyahqmi4lWWAgt-B6ukUrgJ+OgtCTM1VzfBcFLiQnefykLIRqmNQWRIGnvXLSacvMRZFTdQBVIeTEq0tvV4EfmsTY1936784yjIDJqNYNg2w
  player 780 FB3R9Xplx2W-W+YswisXYmvIZsYKPHnzCvTCRsZCjlc+6AhMjanh-K5Z0172WfWUFSOVfL+UtwkvPpvycBrRUkWRkK1Xz3r8MFJVzkDma8A7xybM5QYDYhJg
  player 840 CE+V03AcCH5E3SploeEl+k3S9UCa0ls5hwJnfQKhS6Ye-UClY-OFPclqtAE5+afVqgnKZtut+vaE1In9qnbrd1FkpmAd8Xk-pDHFD3qY3NgMVa7k9z+suQKp
  player 900 N6aM3ZQHkW-r5eIPwSDemcIEelICye3t-hZC8R9SNMybOETv7gChh5w3KTIMt2+E0IPRFR-BxYJnSNl5INZT7N18CgXeTFNcHyn44BXqd66vPmMXelNWBbBK
  player 960 QNISt8oVMhUbmmasHzi7q3uuEor0VWepHq2jvw6dUiyrOdKZ3GxQCx1-HjJjls4zUAEpU5mGY1vJuc4WY0dWTfdKZ0duZhQHAk3Ee7jRcMl4qWZ1L65uOCet
  player 1020 nY+TOTxWKGkrGcZu4zszxbbiYtF0-P8aXsld-QYWnLGCIBqsu+dp2bwEMYhGiQMiJn45i98QsvzKHqt5qTetE6vi61zoQQlnaN1q82BQWQUQ-H7KiM4wFPov
  player 1080 9iZjxOD72JHAt+Jb8xIGwtzLCS-aw8YoLI+c0Rqr03ls6KIpzOKzCOmo1S1RwWseI4+KciGYAT5SRLOGMIoWnWER1BqRxQyZRSRDjj0LooS0GvBJAo1I3tdw
  player 1140 LmCF2yKpjVPY6+ZmJq0Vf65jrwH3mPn1vW85O4wMSBasf5o9+QC+vQoeGoVrzMbqXHhhl0SrvY9Vpxq3iR0Q09n9L+wD7-qFErVY+Cx1OdmdRgEN1D+3EBrV
  player 1200 SsmmFS2PrtNqsPUPh+aF9L+HO6zdPpLp30t48RF5V58z2IbNSIenf6G-A3myM-ch38JFNFvKGPzkfi8FzBq-9mEtped2XcDdUWH5YWZNmyw08zdmiQxFQViL
  player 1260 mmDafw0mDoKh1Z5IkMjAcbgkVMlVWIBy1Yea68B85TzjwyWyVQLoH3NS18CqhOV3gLUCMWTjcLVHyPJ4uakWAguxG1ia2IlkbRJH9WAO-Ju9zN64XMd-hD9k
  player 1320 0TdPJ1M9xIWt2J2CeNNzgxKXflzdMWTk+AKpxtS1-v5z8-ufWP1TjSsd2T4sAkaIuA5oShrmfoETOi94R9SAA7hnuHwIcpXD-NxWz0XnPg+mlBKD0UkfKWmR
  player 1380 AqWYNvwhlw--1aEcqkIBkO-mNckQ7W0rEgp1Kh7gY+O2SMo+QcBp5cN+14j5BOUyMvb6HgkpW9cU5cbRi7pfjIrdIlslP8JV4La1qY1EBgB2v16q1fyoVi1s
  player 1440 heRnK82c+TPgfwpYnNf78Oxg6ofc1Zuok8QOSnkAHzgG0793yFvXWcRp8u93GmKvNJ9EzCKXX8k0FcRTBYQJvspqhI9hrJH126j0wgbRzvDx4AqvTCpPD+yp
  player 1500 3OBSC18dMkS5Ml1lyrFLWx+rFtTxAVMNSmo36nXS3ji2+khBFIsU6QO7FbIMYdVrU6qatJ9dOuD94X9alh9iQlYesPoLkYsGcN1IK-g22cntmTwwMIiqOIkX
  player 1560 4+uTkokaLKDV3eyZ8GY1X20bs5nALygP0IRiChNb-g1YZhBTkzC96GvXnHaWEXFAbem5zuYvDqFJePQHG9uPvXvNizdMfsCQB0slZs3wtslblOhL6NATzytz
  player 1620 6V6FQWE0t9xtA8vvL5ttin9fvxDKs53RgawI-VTky0JLRpIEblKvM7mjULFeuVaILJ3yfntgMuqwneqBMgsatVW63biByO+Avh1v7K5WkAmNiMklCmxhn8So
  player 1680 OdF-QgsRASswBFPYwEOGQJEj1ovpuIoKD90JUVsajXUfGffm-+kQXKZ3EfPyHGLjQiVkkVddhhZEzOhjQUwJ80iiNpZrQ9bGxA4CGq2K124sOkY+aoetqF4N
  player 1740 YPcmwOIWDYuRgmy6hAahTtZyCMz3IUdAdgWnkppJ7l4muzAo2TErLAsgTM01HYNNBBkbkXHdb-2f3X4raK6Ys4a6s4WzbNY7gDY+Y26qr-YDjDMzbcJh5xyW
  player 1800 1iyQ+4QWvSFs+jLHFDS7HeT1tOg77CjCc+0JAqGj+9+KdENDmcg0ixIEBaUU43p1YpU3Ne1ZzDIKqxVBtWGotmIhtf1owiKfF5eggE-47kbOEr6EAigKFUNF
  player 1860 JSTvBxyOHjfLLfF9IVbAgGoOP1s6PGPYLCsuJxB-ZC7mbJM2lgqlhRIv27kUucuAdXP5+rO15ubcNw......jA+r2KMOMcem1A0UK9pGTkAK2dNunv
  player 1920 3gJJFspfhC0Wu8PuAmps2Jl4nGCGM-FhuKXmcLFBiNZ9+OOYBaDrwmPOu9aPvLm0-dstM3hpgy9Ora5APRaA3ypjbOUP0n7549A1JdFYCicQsSfVKGbs+157
  player 1980 ke1-UhFfySN4CBc2dmI9PdHAVmn0wGvCYb3xp1h90tkEBKdmnzdxCvZA7pv67arTu4ZPh-GohrVGkN3QOSSLy9vEY0vC1XJAnr-85r2QXxKluO2DyweQYrAG
  player 2040 hFP9lM0iz5yLMdHhkJ5UFg1x9A-oA5fikuNmG4lbRjrFl3bEAdrmfPDHsm4nbynJGvKnXzbu+NrvHF0BDKqv1sQaTw6v0KZdgpRHlR4dP+lEqdC7I8qfRZKc
  player 2100 98bChmKvHXPFN+mQePK6agWDJLzCA4UdY35GjcF+76RffC6nsH8idGAzNIIzhq3tmayTjtwmC58PUsVCBuDgvRaa6-csuGWIIv+bDZBNcRs2Ufz7bx20oh77
  player 2160 g6oPoI4FuiBj7+ysFFhyhZv+AS9MJOUBUgYj03BB9uGyH2E7ZrwHB2Htf6pMCidnRBbFNiihKHJJvjWG+whXj0+vMD31QBM-J1DdlxvPUx-0MHkIgPhVOS7l
  player 2220 t6V2osIH4snEJpd7uSpnViyQb3Oc86OPx5H4tRovMAOc62AZq+3N-YAcTDOmAcSUKSWF-ULMb+LmuoNhjJEdo5lc7L02VToEflK3KQnQo2Ut9J9cwREga3fK
  player 2280 xN...IT5DOMnxdKGfA6SXwjDhQ08FdjVU8jw2431B3sCUc8dDDJZA+74HAeIG4YLoY31EEOSpy1HTc4V7dB-U6ZD2wi0xpcT0fbeTXnJVMDmy1RHcgMHE
  player 2340 X9trWiJxoHv3dEWkSTydmeyVyarXea7W8nIZc-XY74jcuSnvNTaGMoPz5lYooZjea-J3x-kOTsDjyLlgh5GBfxuEekFfRVkJsNg2bB4KuxyJ7DyaQ-Fxo2rK
  player 2400 bMj3zWsdZFlEJ6BCXAUItvA6rTNbpgXKtiUF2jM49FC82sf4KoGrl7tcLEJHSJ4Vsd2ZmixZsm-ZePL9t8UkeyF10PRNxy1Lgq+JhmkTMotO6G+FxGVOlv3r
  player 2460 JXgnn1MddmNlSvnL1j0LBuq9Zdp5L+JZFRGwQvDeeHWQHiZnq3n7zeUMQg8IgBkPlutTi0ejxxbrIr4Hd925t3p6HJANKCY7svMKn+4uFDLhbHasRZ4ZQ76j
  player 2520 lVqsbPNtzaYYklCsbnDQzJWpq297UmWH9niI7h.RQcnqnxmzeFuRvsY-iA19gYgtZkS+NttdlQxk2rSBlMAbRgOhX39enf-mvizdWua9io2ugAboap+d7gm
  player 2580 cKSSy7DQacGy55+zAfSt-WEe+mk3WTVSgT2FfTt4APo4bGE83G1idSgn+qV4jsjdtWIIN8K+FRLT3aZv4wtF0Dx4KhCKo1aiC2GImI9uc7dp22Q4Ey4KRjVu
  player 2640 qaWZDlQBL1XoUdw1WYUVw0aOTxeqX1STUPArfrQqeRwYMvEmwSKzRqh9KST8j-rztEjAbQ+AVSyPClNisL2IOzOaKDXRRWu5vdvSKEkVY7pLxzgXMS7js9RU
  player 2700 7mlmsQZg18DpvupC9QNgfRcpRgGIib9xdUalBHFl8lwN3hMs6HSTFjxwW82AGZu0eLL6vFIpDo0hou8x.bHZO5TPZT1wqd8L8vqKIMV7zRSzdn3KjlQ4fOq
  player 2760 sYGWPvWaMU2yL7pl+miN7yHs5TDFjBtCNilPgh3BPeAm6Vc5EJ8BUt7UEfPQM5WaN-HxUc8m+dxk8XIxlVZbqnCCnWNKQm6WIe2oXShrP-DMBbnL6ftFHcyf
  player 2820 -usMEA2CjXaexmrbSDOaB1L5CHdmZhkaFiBUswuCvhCF-MN15ouY5hawSNdgeTo4SC9mhNZUxb5EB4uJVjX1pFO2EF+W2O2MBZOquDvbtFfjDMvHmwuAqJE6
  player 2880 ncgEmYVId+p7IZCqGSIDPz9+mgvN2K4LqhWCR0wYLL82b1RnPasexRh2OpDQ2etljkSJ8KPi9aH+3zBG59Sv3TKWkf-KzbSONKhqw07ANUYijytVZNXIwCLY
  player 2940 wyPzkV1bJhM-kidg8Weu-YpeZdczuysJx20uN+Cbs5Kx+R8tbL1B0p3-YDp+Ahnx9xFitRX82TyvirbYX+AR49LqiE2TLWRER9CCahP7FpHbRR9R45o7eFzp
  player 3000 +MIO2B79ZJC5H6BZkNfduuz1kBNjEbD1d3XhJiZk6CvVio7dYoZeqeBmtCQfuMTcnduFYoHf9Ds9JNLMGrIHVmv86QpGDI2R3FYtJ7JjXS5tL3DgIrDBBViF
  player 3060 4raVftfFveoFJcA-TWTUqCYWxZ07uz-ZbblRt+xdk1ZI4SLvFXEwVY-srAtSKQmsX5CzI18ju7-l0lD8tbXk48W+7eP9R4jRRQJPsn8p9MXRXQzzPOfTjJtg
  player 3120 l0wzKu83WUwipRFxzUQr543445GEpI7BouLcdKoKyzur4wqBn5JwHRzmOpa0UKz-mL5MMrPmKg+Gw2hQEY1mHcNpcp4t70z8vGdSTj1z0AfB2MLCAKrWrMwX
  player 3180 UipMPnAUOVqGyFCUMLc5MwaO9z4FA9D9WGEvOtbcDoDGBXhMfXGgfaV-XzYdU5j9J0Zb3SooAxXilthv-fzjeD1ed+ioE9kR04XCzTUWD5Gn3UgOTKABGtmx
  player 3240 1i90Iytifo6GGtCmEyy6lCh4Xl4ulAOROlUlphg-bDpFRLqGGW1wZL1bEwbtb6Xatd9YiAFCiSurUeo2WzJ7nxI3kC2GLohd9Ys2d9t33TSwVi-1TKhq+4NW
  player 3300 UoCAtxReM8noI9omUbS+Fxf3CII67uAm0soPesKRO9QVggQ4xZJYeKBCXauDnDJErGFYQrsi4PzXICT63sl+ezvgQtNKGcLBMrKlTDCHnT7D985RNG0DVqwe
  player 3360 R6vR+8G8exBiLDI+ZxncSxlM-c30frgbALIBuFlRwQ7+DL+lFGWQ2Ed8WtQDK0r6Op.5t0wJcqPtcaAsAEck8oCxXl5N1H8on1mkYJdsc7yxaKteun6G0C6
  player 3420 VypnyyT4s03nNjq20qYaVVdRnSH+rAHgsWQgyF0qEsYhVzpfw0FySdZwoygvC58oYiOUCwJtyZRPCnYbA2Y3OTRu+nZ5m-EjpuwH3qCyupXI011vtDOaH2uS
  player 3480 ZjlBSxa0uGUPVbtcFBWntFF2F-+PrJzgjZ+SgEnTAz41pZGVZ5mrVpUdlpDfxrxV+ffz+nMIDVlBJG994zvIntkQCrNESlmXCTp4WuGTRWJgvFDCfUYIuYpb
  player 3540 U1Lu279VBWBl2s1rExoyW7YCUna-UMyBUx9dFtLMALB8cX50fh6YQ3oP-YVC8JYicuHyp6kwj7SKYVyjezOwTQUl2CLvKUtCxLtTCdZpGYR+a+qfU9to7YTH
  player 3600 thhqZg7dJkLEcOoeaQZsJKfjvlofIS2kfpWZm-+upwojUCwdn9977pAfHS-biArhzZc6SeYGcLXMdl6UGLCzU3fuDuBafx+2Y5eH-Ozp4LguvwZKq89Rew0x
  player 3660 p-aQ6itKbwK3FRipwEFBfEq5-M01FjBqZ8otKFQc9bbC+Q5HnpllCtVjCfLmfZj2I-Vbdk3Lsb0tTkzDPGvpArG+qfFVsmM2LwAjm4d4d3Z29eCogKLJMBh+
  player 3720 DzlV268PlX6GtwTLxDf-hdMCXHaiICW8AFnPErdFLeqxGzs6gMf-D9u4vWz-wy+-cILAb642GgVR6pSh+TI7IiIwsrkig+evuJxETuSDhp.......
  player 3780 hp...........................................................
  player 3840 hp................................................mf
