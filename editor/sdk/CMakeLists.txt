install(FILES plugin.h DESTINATION include/retake COMPONENT sdk)
install(FILES RetakeSdkConfig.cmake DESTINATION lib/cmake/RetakeSdk COMPONENT sdk)
