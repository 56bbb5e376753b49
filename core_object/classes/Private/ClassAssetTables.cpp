// The tables of /Script/ClassAssets. They are part of the runtime, which zht's output depends on, so like the intrinsic
// types they are written by hand, in its format. Nothing collects them: FObjectSystem asks for the class.

#include "UObject/ClassAsset.h"
#include "UObject/GeneratedSourceSupport.h"

#pragma GCC diagnostic ignored "-Winvalid-offsetof"

using namespace ZConstruct::Detail;

static constinit UPackage* GClassAssetsPackage = nullptr;
static constexpr FStructGetter ClassAssetsStructs[] = {&FRuntimePropertyDefinition::StaticStruct};
static constexpr FClassEntry ClassAssetsClasses[] = {
	{&UClassAsset::StaticClass, [] { return ConstructClass(UClassAsset::Z_Table); }}};

static constexpr FModuleTable ClassAssetsModule{.Slot = &GClassAssetsPackage,
	.Name = "ClassAssets",
	.Revision = ZC_GENERATED_REVISION,
	.Classes = ClassAssetsClasses,
	.Structs = ClassAssetsStructs};

static UPackage* ConstructClassAssetsPackage()
{
	return ConstructPackage(ClassAssetsModule);
}

#define MEMBER_ROW(Owner, Member, KindName, MetaText) \
	{.Name = #Member, \
		.Kind = EPropertyKind::KindName, \
		.Offset = offsetof(Owner, Member), \
		.Flags = CPF_Edit, \
		.MetaData = MetaText}

struct FRuntimePropertyDefinition::Z_Tables
{
	static constexpr FPropertyTable Rows[] = {
		MEMBER_ROW(FRuntimePropertyDefinition, Name, String, nullptr),
		MEMBER_ROW(FRuntimePropertyDefinition, Type, String, "ToolTip\0As C++ spells it, such as TArray<FName>.\0"),
		MEMBER_ROW(
			FRuntimePropertyDefinition, Specifiers, String, "ToolTip\0As in a UPROPERTY, with commas between.\0"),
		MEMBER_ROW(FRuntimePropertyDefinition, Meta, Map, nullptr),
		{.Kind = EPropertyKind::Name},
		{.Kind = EPropertyKind::String},
	};
};

constinit UScriptStruct* FRuntimePropertyDefinition::Z_ScriptStruct = nullptr;
constinit const FStructTable FRuntimePropertyDefinition::Z_Table{.Slot = &Z_ScriptStruct,
	.Name = "RuntimePropertyDefinition",
	.CppName = "FRuntimePropertyDefinition",
	.Package = ConstructClassAssetsPackage,
	.Ops = &TStructOps<FRuntimePropertyDefinition>::Table,
	.Properties = Z_Tables::Rows};

struct UClassAsset::Z_Tables
{
	static constexpr FPropertyTable Rows[] = {
		MEMBER_ROW(UClassAsset, Parent, String, "ToolTip\0The name or path of the class to derive from.\0"),
		MEMBER_ROW(UClassAsset, Interfaces, Array, nullptr),
		{.Kind = EPropertyKind::String},
		MEMBER_ROW(UClassAsset, bAbstract, Bool, nullptr),
		MEMBER_ROW(UClassAsset, Meta, Map, nullptr),
		{.Kind = EPropertyKind::Name},
		{.Kind = EPropertyKind::String},
		MEMBER_ROW(UClassAsset, Properties, Array, "ToolTip\0The properties that the class adds.\0"),
		{.Kind = EPropertyKind::Struct, .Type = &FRuntimePropertyDefinition::StaticStruct},
		MEMBER_ROW(UClassAsset, Defaults, String,
			"InlineJson\0\0ToolTip\0Values by property, and subobjects under $objects.\0"),
		{.Name = "GeneratedClass",
			.Kind = EPropertyKind::Class,
			.Offset = offsetof(UClassAsset, GeneratedClass),
			.Flags = CPF_Transient | CPF_TObjectPtr,
			.Type = &UObject::StaticClass},
	};
};

#undef MEMBER_ROW

constinit UClass* UClassAsset::Z_Class = nullptr;
constinit const FClassTable UClassAsset::Z_Table{.Slot = &Z_Class,
	.Name = "ClassAsset",
	.CppName = "UClassAsset",
	.Package = ConstructClassAssetsPackage,
	.Super = &UObject::StaticClass,
	.Size = sizeof(UClassAsset),
	.Alignment = alignof(UClassAsset),
	.Construct = [](const FObjectInitializer& Initializer)
	{ ::new (static_cast<void*>(Initializer.GetObj())) UClassAsset; },
	.Properties = Z_Tables::Rows};
