#pragma once

class FArchive;
class FField;
class FLifetimeProperty;
class FObjectInitializer;
class FOutputDevice;
class FProperty;
class FReferenceCollector;
class FString;
class UClass;
class UEnum;
class UField;
class UFunction;
class UObject;
class UPackage;
class UPackageMap;
class UScriptStruct;
class UStruct;
struct FFrame;
struct FNetDeltaSerializeInfo;
struct FOutParmRec;

/** The C++ side of a reflected function. Result is the return value's place in Stack.Locals, or null. */
using FNativeFuncPtr = void (*)(UObject* Context, FFrame& Stack, void* Result);
