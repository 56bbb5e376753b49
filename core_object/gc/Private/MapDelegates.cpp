#include "UObject/CoreUObjectDelegates.h"

decltype(FCoreUObjectDelegates::PreLoadMap) FCoreUObjectDelegates::PreLoadMap;
decltype(FCoreUObjectDelegates::PostLoadMapWithWorld) FCoreUObjectDelegates::PostLoadMapWithWorld;
