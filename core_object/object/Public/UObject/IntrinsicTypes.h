#pragma once

#include "CoreTypes.h"
#include "UObject/ObjectFwd.h"

// The types of the module CoreUObject, whose tables are written by hand. zht treats these as reflected.

// clang-format off
#define ZC_INTRINSIC_CLASSES(X) \
	X(UObject) X(UField) X(UStruct) X(UClass) X(UScriptStruct) X(UFunction) X(UDelegateFunction) X(UEnum) \
	X(UPackage) X(UInterface) X(UMetaData)

#define ZC_INTRINSIC_STRUCTS(X) \
	X(FVector) X(FVector3f) X(FVector2D) X(FVector2f) X(FVector4) X(FVector4f) X(FRotator) X(FRotator3f) X(FQuat) \
	X(FQuat4f) X(FTransform) X(FTransform3f) X(FPlane) X(FPlane4f) X(FMatrix) X(FMatrix44f) X(FBox) X(FBox3f) \
	X(FBox2D) X(FBox2f) X(FSphere) X(FSphere3f) X(FBoxSphereBounds) X(FBoxSphereBounds3f) X(FIntPoint) \
	X(FIntVector) X(FIntRect) X(FColor) X(FLinearColor) X(FFloatInterval) X(FInt32Interval) X(FRandomStream) \
	X(FGuid) X(FDateTime) X(FTimespan) X(FTopLevelAssetPath) X(FSoftObjectPath) X(FSoftClassPath) \
	X(FPrimaryAssetType) X(FPrimaryAssetId) X(FFieldPath) X(FFilePath) X(FDirectoryPath)
// clang-format on

#define ZC_DECLARE_INTRINSIC_CLASS(Type) \
	COREUOBJECT_API UClass* Z_Construct_UClass_##Type(); \
	COREUOBJECT_API UClass* Z_Construct_UClass_##Type##_NoRegister();
#define ZC_DECLARE_INTRINSIC_STRUCT(Type) COREUOBJECT_API UScriptStruct* Z_Construct_UScriptStruct_##Type();

ZC_INTRINSIC_CLASSES(ZC_DECLARE_INTRINSIC_CLASS)
ZC_INTRINSIC_STRUCTS(ZC_DECLARE_INTRINSIC_STRUCT)
COREUOBJECT_API UPackage* Z_Construct_UPackage__Script_CoreUObject();
