// The intrinsic types. zht cannot generate these, because what it generates is made of them: so their tables are
// written here by hand, in its format, and go through the same phases as any module's.
//
// One thing differs. A class is an object whose class is UClass and whose outer is a UPackage, and at first neither
// exists. Bootstrap() therefore makes the intrinsic classes with no class, outer or name, and fills those in after.

#include "CoreMinimal.h"
#include "Misc/DateTime.h"
#include "Misc/Guid.h"
#include "Misc/Timespan.h"
#include "ObjectAccess.h"
#include "ObjectTable.h"
#include "TypeBuilder.h"
#include "UObject/FieldPath.h"
#include "UObject/GeneratedSourceSupport.h"
#include "UObject/IntrinsicEnums.h"
#include "UObject/MetaData.h"
#include "UObject/Package.h"

#pragma GCC diagnostic ignored "-Winvalid-offsetof"

using namespace ZConstruct::Detail;

UPackage* Z_Construct_UPackage__Script_CoreUObject()
{
	return ConstructPackage(GIntrinsicModule);
}

// Classes

template <class T>
static void ConstructIntrinsic(const FObjectInitializer& Initializer)
{
	::new (static_cast<void*>(Initializer.GetObj())) T;
}

#define INTRINSIC_CLASS(Type, Parent, ExtraFlags, ...) \
	constinit UClass* Type::Z_Class = nullptr; \
	constinit const FClassTable Type::Z_Table{.Slot = &Z_Class, \
		.Name = &#Type[1], \
		.CppName = #Type, \
		.Package = Z_Construct_UPackage__Script_CoreUObject, \
		.Super = Parent, \
		.Size = sizeof(Type), \
		.Alignment = alignof(Type), \
		.Flags = CLASS_Intrinsic | ExtraFlags, \
		.ConfigName = "Engine", \
		.Construct = ConstructIntrinsic<Type>, \
		__VA_ARGS__}; \
	UClass* Z_Construct_UClass_##Type##_NoRegister() \
	{ \
		return Type::StaticClass(); \
	} \
	UClass* Z_Construct_UClass_##Type() \
	{ \
		return ConstructClass(Type::Z_Table); \
	}

struct UPackage::Z_Tables
{
	static constexpr FPropertyTable Properties[] = {
		{.Name = "MetaData",
			.Kind = EPropertyKind::Object,
			.Offset = offsetof(UPackage, MetaData),
			.Flags = CPF_Transient | CPF_TObjectPtr | CPF_NativeAccessSpecifierPrivate,
			.Type = Z_Construct_UClass_UMetaData_NoRegister},
		{.Name = "Assets",
			.Kind = EPropertyKind::Array,
			.Offset = offsetof(UPackage, Assets),
			.Flags = CPF_Transient | CPF_NativeAccessSpecifierPrivate},
		{.Name = "Assets",
			.Kind = EPropertyKind::Object,
			.Flags = CPF_TObjectPtr,
			.Type = Z_Construct_UClass_UObject_NoRegister},
	};
};

INTRINSIC_CLASS(UObject, nullptr, CLASS_Abstract)
INTRINSIC_CLASS(UField, UObject::StaticClass, CLASS_Abstract)
INTRINSIC_CLASS(UStruct, UField::StaticClass, CLASS_None)
INTRINSIC_CLASS(UClass, UStruct::StaticClass, CLASS_None)
INTRINSIC_CLASS(UScriptStruct, UStruct::StaticClass, CLASS_Abstract)
INTRINSIC_CLASS(UFunction, UStruct::StaticClass, CLASS_None)
INTRINSIC_CLASS(UDelegateFunction, UFunction::StaticClass, CLASS_None)
INTRINSIC_CLASS(UEnum, UField::StaticClass, CLASS_Abstract)
INTRINSIC_CLASS(UPackage, UObject::StaticClass, CLASS_None, .Properties = Z_Tables::Properties)
INTRINSIC_CLASS(UInterface, UObject::StaticClass, CLASS_Interface | CLASS_Abstract)
INTRINSIC_CLASS(UMetaData, UObject::StaticClass, CLASS_None)

// Structs

/** The friend of the core types that have private fields. */
struct ZConstruct::Detail::FIntrinsicAccess
{
	template <class T>
	static constexpr FPropertyTable Row(const char* Name, SIZE_T Offset)
	{
		using TElement = std::remove_all_extents_t<T>;
		FPropertyTable Result{.Name = Name,
			.Kind = EPropertyKind::Struct,
			.Offset = static_cast<uint32>(Offset),
			.ArrayDim = sizeof(T) / sizeof(TElement),
			.Flags = CPF_Edit | CPF_BlueprintVisible | CPF_SaveGame | CPF_NativeAccessSpecifierPublic};
		const auto KindIf = [&](bool bMatches, EPropertyKind Kind) { Result.Kind = bMatches ? Kind : Result.Kind; };
		KindIf(__is_same(TElement, bool), EPropertyKind::Bool);
		KindIf(__is_same(TElement, uint8), EPropertyKind::Byte);
		KindIf(__is_same(TElement, int32), EPropertyKind::Int32);
		KindIf(__is_same(TElement, uint32), EPropertyKind::UInt32);
		KindIf(__is_same(TElement, int64), EPropertyKind::Int64);
		KindIf(__is_same(TElement, float), EPropertyKind::Float);
		KindIf(__is_same(TElement, double), EPropertyKind::Double);
		KindIf(__is_same(TElement, FName), EPropertyKind::Name);
		KindIf(__is_same(TElement, FString), EPropertyKind::String);
		if constexpr (__is_class(TElement) && !__is_same(TElement, FName) && !__is_same(TElement, FString))
		{
			Result.Type = &TBaseStructure<TElement>::Get;
		}
		return Result;
	}

	template <class T>
	struct TRows;
};

#define ROW(Member) FIntrinsicAccess::Row<decltype(TStruct::Member)>(#Member, offsetof(TStruct, Member))

// Plugins that walk properties expect Unreal's view of these: a GUID's parts are signed, and a matrix is four planes.
#define GUID_ROW(Member) FIntrinsicAccess::Row<int32>(#Member, offsetof(TStruct, Member))
#define PLANE_ROW(Name, Index) \
	FIntrinsicAccess::Row<UE::Math::TPlane<TStruct::FReal>>(#Name, offsetof(TStruct, M) + Index * sizeof(TStruct::M[0]))

#define INTRINSIC_STRUCT_TABLE(Type, ReflectedName, Parent, Rows) \
	UScriptStruct* Z_Construct_UScriptStruct_##Type() \
	{ \
		static constinit UScriptStruct* Slot = nullptr; \
		static constexpr FStructTable Table{.Slot = &Slot, \
			.Name = ReflectedName, \
			.CppName = #Type, \
			.Package = Z_Construct_UPackage__Script_CoreUObject, \
			.Super = Parent, \
			.Flags = STRUCT_Atomic | STRUCT_NoExport, \
			.Ops = &TStructOps<Type>::Table, \
			.Properties = Rows}; \
		return ConstructStruct(Table); \
	}

#define INTRINSIC_STRUCT(Type, ...) \
	template <> \
	struct FIntrinsicAccess::TRows<Type> \
	{ \
		using TStruct = Type; \
		static constexpr FPropertyTable Rows[] = {__VA_ARGS__}; \
	}; \
	INTRINSIC_STRUCT_TABLE(Type, &#Type[1], nullptr, FIntrinsicAccess::TRows<Type>::Rows)

#define INTRINSIC_MATH_STRUCT(DoubleType, FloatType, ...) \
	INTRINSIC_STRUCT(DoubleType, __VA_ARGS__) \
	INTRINSIC_STRUCT(FloatType, __VA_ARGS__)

INTRINSIC_MATH_STRUCT(FVector, FVector3f, ROW(X), ROW(Y), ROW(Z))
INTRINSIC_MATH_STRUCT(FVector2D, FVector2f, ROW(X), ROW(Y))
INTRINSIC_MATH_STRUCT(FVector4, FVector4f, ROW(X), ROW(Y), ROW(Z), ROW(W))
INTRINSIC_MATH_STRUCT(FRotator, FRotator3f, ROW(Pitch), ROW(Yaw), ROW(Roll))
INTRINSIC_MATH_STRUCT(FQuat, FQuat4f, ROW(X), ROW(Y), ROW(Z), ROW(W))
INTRINSIC_MATH_STRUCT(FTransform, FTransform3f, ROW(Rotation), ROW(Translation), ROW(Scale3D))
INTRINSIC_MATH_STRUCT(FPlane, FPlane4f, ROW(X), ROW(Y), ROW(Z), ROW(W))
INTRINSIC_MATH_STRUCT(
	FMatrix, FMatrix44f, PLANE_ROW(XPlane, 0), PLANE_ROW(YPlane, 1), PLANE_ROW(ZPlane, 2), PLANE_ROW(WPlane, 3))
INTRINSIC_MATH_STRUCT(FBox, FBox3f, ROW(Min), ROW(Max), ROW(IsValid))
INTRINSIC_MATH_STRUCT(FBox2D, FBox2f, ROW(Min), ROW(Max), ROW(bIsValid))
INTRINSIC_MATH_STRUCT(FSphere, FSphere3f, ROW(Center), ROW(W))
INTRINSIC_MATH_STRUCT(FBoxSphereBounds, FBoxSphereBounds3f, ROW(Origin), ROW(BoxExtent), ROW(SphereRadius))
INTRINSIC_STRUCT(FIntPoint, ROW(X), ROW(Y))
INTRINSIC_STRUCT(FIntVector, ROW(X), ROW(Y), ROW(Z))
INTRINSIC_STRUCT(FIntRect, ROW(Min), ROW(Max))
INTRINSIC_STRUCT(FColor, ROW(B), ROW(G), ROW(R), ROW(A))
INTRINSIC_STRUCT(FLinearColor, ROW(R), ROW(G), ROW(B), ROW(A))
INTRINSIC_STRUCT(FFloatInterval, ROW(Min), ROW(Max))
INTRINSIC_STRUCT(FInt32Interval, ROW(Min), ROW(Max))
INTRINSIC_STRUCT(FRandomStream, ROW(InitialSeed), ROW(Seed))
INTRINSIC_STRUCT(FGuid, GUID_ROW(A), GUID_ROW(B), GUID_ROW(C), GUID_ROW(D))
INTRINSIC_STRUCT(FDateTime, ROW(Ticks))
INTRINSIC_STRUCT(FTimespan, ROW(Ticks))
INTRINSIC_STRUCT(FTopLevelAssetPath, ROW(PackageName), ROW(AssetName))
INTRINSIC_STRUCT(FSoftObjectPath, ROW(AssetPath), ROW(SubPathString))
INTRINSIC_STRUCT(FPrimaryAssetType, ROW(Name))
INTRINSIC_STRUCT(FPrimaryAssetId, ROW(PrimaryAssetType), ROW(PrimaryAssetName))
INTRINSIC_STRUCT(FFieldPath, ROW(OwnerPath), ROW(Name))
INTRINSIC_STRUCT(FFilePath, ROW(FilePath))
INTRINSIC_STRUCT(FDirectoryPath, ROW(Path))
INTRINSIC_STRUCT_TABLE(FSoftClassPath, "SoftClassPath", Z_Construct_UScriptStruct_FSoftObjectPath, {})

// Enums

#define VALUE(Name) \
	FEnumeratorTable \
	{ \
		#Name, static_cast<int64>(FType::Name) \
	}
#define INTRINSIC_ENUM(Symbol, EnumName, Type, EnumForm, ...) \
	COREUOBJECT_API UEnum* Z_Construct_UEnum_CoreUObject_##Symbol() \
	{ \
		using FType = Type; \
		static constinit UEnum* Slot = nullptr; \
		static constexpr FEnumeratorTable Values[] = {__VA_ARGS__}; \
		static constexpr FEnumTable Table{.Slot = &Slot, \
			.Name = #EnumName, \
			.CppName = #Type, \
			.Package = Z_Construct_UPackage__Script_CoreUObject, \
			.Form = EEnumForm::EnumForm, \
			.Values = Values}; \
		return ConstructEnum(Table); \
	}
#define NAMESPACED_ENUM(Name, ...) INTRINSIC_ENUM(Name##__Type, Name, Name::Type, Namespaced, __VA_ARGS__)
#define PLAIN_ENUM(Name, Form, ...) INTRINSIC_ENUM(Name, Name, Name, Form, __VA_ARGS__)

NAMESPACED_ENUM(EAxis, VALUE(None), VALUE(X), VALUE(Y), VALUE(Z))
NAMESPACED_ENUM(EDateTimeStyle, VALUE(Default), VALUE(Short), VALUE(Medium), VALUE(Long), VALUE(Full), VALUE(Custom))
NAMESPACED_ENUM(EFormatArgumentType, VALUE(Int), VALUE(UInt), VALUE(Float), VALUE(Double), VALUE(Text), VALUE(Gender))
NAMESPACED_ENUM(ESearchCase, VALUE(CaseSensitive), VALUE(IgnoreCase))
NAMESPACED_ENUM(ESearchDir, VALUE(FromStart), VALUE(FromEnd))
PLAIN_ENUM(EDataValidationResult, EnumClass, VALUE(Invalid), VALUE(Valid), VALUE(NotValidated))
PLAIN_ENUM(ETextGender, EnumClass, VALUE(Masculine), VALUE(Feminine), VALUE(Neuter))
PLAIN_ENUM(EMemoryUnitStandard, Regular, VALUE(IEC), VALUE(SI))
PLAIN_ENUM(ERoundingMode, Regular, VALUE(HalfToEven), VALUE(HalfFromZero), VALUE(HalfToZero), VALUE(FromZero),
	VALUE(ToZero), VALUE(ToNegativeInfinity), VALUE(ToPositiveInfinity))
PLAIN_ENUM(ELifetimeCondition, Regular, VALUE(COND_None), VALUE(COND_InitialOnly), VALUE(COND_OwnerOnly),
	VALUE(COND_SkipOwner), VALUE(COND_SimulatedOnly), VALUE(COND_AutonomousOnly), VALUE(COND_SimulatedOrPhysics),
	VALUE(COND_InitialOrOwner), VALUE(COND_Custom), VALUE(COND_ReplayOrOwner), VALUE(COND_ReplayOnly),
	VALUE(COND_SimulatedOnlyNoReplay), VALUE(COND_SimulatedOrPhysicsNoReplay), VALUE(COND_SkipReplay),
	VALUE(COND_Never), VALUE(COND_Max))

// The module

namespace ZConstruct::Detail
{
#define CLASS_TABLE(Type) &Type::Z_Table,
#define CLASS_ENTRY(Type) {Z_Construct_UClass_##Type##_NoRegister, Z_Construct_UClass_##Type},
#define STRUCT_ENTRY(Type) Z_Construct_UScriptStruct_##Type,
#define ENUM_ENTRY(Symbol, Type) Z_Construct_UEnum_CoreUObject_##Symbol,

static constexpr const FClassTable* IntrinsicClassTables[] = {ZC_INTRINSIC_CLASSES(CLASS_TABLE)};
static constexpr FClassEntry IntrinsicClasses[] = {ZC_INTRINSIC_CLASSES(CLASS_ENTRY)};
static constexpr FStructGetter IntrinsicStructs[] = {ZC_INTRINSIC_STRUCTS(STRUCT_ENTRY)};
static constexpr FEnumGetter IntrinsicEnums[] = {ZC_INTRINSIC_ENUMS(ENUM_ENTRY)};
static constinit UPackage* GIntrinsicPackage = nullptr;

constinit const FModuleTable GIntrinsicModule{.Slot = &GIntrinsicPackage,
	.Name = "CoreUObject",
	.Revision = ZC_GENERATED_REVISION,
	.Classes = IntrinsicClasses,
	.Structs = IntrinsicStructs,
	.Enums = IntrinsicEnums};

void Bootstrap()
{
	for (const FClassTable* Table : IntrinsicClassTables)
	{
		FTypeBuilder::Register(
			FTypeBuilder::Publish(Table->Slot, FTypeBuilder::NewType<UClass>(nullptr, FName())), *Table);
	}
	GObjectTable.TransientPackage = FTypeBuilder::NewType<UPackage>(nullptr, TEXT("/Engine/Transient"));
	UPackage* Package = FTypeBuilder::NewType<UPackage>(nullptr, TEXT("/Script/CoreUObject"));
	for (const FClassTable* Table : IntrinsicClassTables)
	{
		UClass* Class = *Table->Slot;
		FObjectAccess::SetClass(Class, UClass::Z_Class);
		FObjectAccess::SetOuter(Class, Package);
		FObjectAccess::SetName(Class, Table->Name);
		GObjectTable.List(Class);
	}
}
}
