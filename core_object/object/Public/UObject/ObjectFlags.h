#pragma once

#include "CoreTypes.h"
#include "Misc/EnumClassFlags.h"

// The names are Unreal's. The values are our own, so never store them or write them as numbers.

/** The state and role of one object. */
enum EObjectFlags : uint32
{
	RF_NoFlags = 0,
	RF_Public = 1u << 0, // Other packages may refer to it.
	RF_Standalone = 1u << 1, // Kept by a collection whose keep flags include this one.
	RF_MarkAsNative = 1u << 2, // Part of the compiled-in type system.
	RF_Transactional = 1u << 3, // Metadata only.
	RF_ClassDefaultObject = 1u << 4,
	RF_ArchetypeObject = 1u << 5, // A template for other objects.
	RF_Transient = 1u << 6, // Never saved.
	RF_MarkAsRootSet = 1u << 7, // Given to NewObject, roots the object.
	RF_NeedInitialization = 1u << 8, // Its constructor or PostInitProperties has not finished.
	RF_NeedLoad = 1u << 9,
	RF_NeedPostLoad = 1u << 10,
	RF_BeginDestroyed = 1u << 11,
	RF_FinishDestroyed = 1u << 12,
	RF_DefaultSubObject = 1u << 13, // Made by CreateDefaultSubobject.
	RF_WasLoaded = 1u << 14,
	RF_LoadCompleted = 1u << 15,
	RF_TextExportTransient = 1u << 16,
	RF_DuplicateTransient = 1u << 17, // Left out when its outer is duplicated.

	RF_PropagateToSubObjects = RF_Public | RF_ArchetypeObject | RF_Transactional | RF_Transient,
	RF_AllFlags = ~0u >> 14,
};
ENUM_CLASS_FLAGS(EObjectFlags)

/** What UCLASS specifiers and the runtime say about a class. */
enum EClassFlags : uint32
{
	CLASS_None = 0,
	CLASS_Abstract = 1u << 0,
	CLASS_DefaultConfig = 1u << 1,
	CLASS_Config = 1u << 2,
	CLASS_Transient = 1u << 3,
	CLASS_Optional = 1u << 4,
	CLASS_ProjectUserConfig = 1u << 5,
	CLASS_Native = 1u << 6,
	CLASS_NotPlaceable = 1u << 7,
	CLASS_PerObjectConfig = 1u << 8,
	CLASS_EditInlineNew = 1u << 9,
	CLASS_CollapseCategories = 1u << 10,
	CLASS_Interface = 1u << 11,
	CLASS_Const = 1u << 12,
	CLASS_CompiledFromBlueprint = 1u << 13, // Made at run time.
	CLASS_MinimalAPI = 1u << 14,
	CLASS_RequiredAPI = 1u << 15,
	CLASS_DefaultToInstanced = 1u << 16,
	CLASS_HasInstancedReference = 1u << 17,
	CLASS_Hidden = 1u << 18,
	CLASS_Deprecated = 1u << 19,
	CLASS_HideDropDown = 1u << 20,
	CLASS_GlobalUserConfig = 1u << 21,
	CLASS_Intrinsic = 1u << 22, // Its tables are part of the runtime, not generated.
	CLASS_ConfigDoNotCheckDefaults = 1u << 23,
	CLASS_NewerVersionExists = 1u << 24,

	CLASS_Inherit = CLASS_Transient | CLASS_Optional | CLASS_DefaultConfig | CLASS_Config | CLASS_PerObjectConfig
		| CLASS_ConfigDoNotCheckDefaults | CLASS_NotPlaceable | CLASS_Const | CLASS_HasInstancedReference
		| CLASS_Deprecated | CLASS_DefaultToInstanced | CLASS_GlobalUserConfig | CLASS_ProjectUserConfig
		| CLASS_EditInlineNew | CLASS_CollapseCategories,
};
ENUM_CLASS_FLAGS(EClassFlags)

/** What USTRUCT specifiers and the C++ type say about a struct. */
enum EStructFlags : uint32
{
	STRUCT_NoFlags = 0,
	STRUCT_Native = 1u << 0,
	STRUCT_Atomic = 1u << 1, // Saved whole, never member by member.
	STRUCT_Immutable = 1u << 2,
	STRUCT_NoExport = 1u << 3,
	STRUCT_RequiredAPI = 1u << 4,
	STRUCT_HasInstancedReference = 1u << 5,
	STRUCT_IdenticalNative = 1u << 6,
	STRUCT_AddStructReferencedObjects = 1u << 7,
	STRUCT_NetSerializeNative = 1u << 8,
	STRUCT_NetSharedSerialization = 1u << 9,
	STRUCT_SerializeNative = 1u << 10,
	STRUCT_PostSerializeNative = 1u << 11,
	STRUCT_CopyNative = 1u << 12,
	STRUCT_IsPlainOldData = 1u << 13,
	STRUCT_NoDestructor = 1u << 14,
	STRUCT_ZeroConstructor = 1u << 15,
	STRUCT_ExportTextItemNative = 1u << 16,
	STRUCT_ImportTextItemNative = 1u << 17,

	STRUCT_Inherit = STRUCT_HasInstancedReference | STRUCT_Atomic,
};
ENUM_CLASS_FLAGS(EStructFlags)

/** What UFUNCTION specifiers and the declaration say about a function. */
enum EFunctionFlags : uint32
{
	FUNC_None = 0,
	FUNC_Final = 1u << 0,
	FUNC_RequiredAPI = 1u << 1,
	FUNC_BlueprintAuthorityOnly = 1u << 2,
	FUNC_BlueprintCosmetic = 1u << 3,
	FUNC_Net = 1u << 4,
	FUNC_NetReliable = 1u << 5,
	FUNC_Exec = 1u << 6,
	FUNC_Native = 1u << 7, // Has a C++ body.
	FUNC_Event = 1u << 8,
	FUNC_Static = 1u << 9,
	FUNC_NetMulticast = 1u << 10,
	FUNC_MulticastDelegate = 1u << 11,
	FUNC_Public = 1u << 12,
	FUNC_Private = 1u << 13,
	FUNC_Protected = 1u << 14,
	FUNC_Delegate = 1u << 15,
	FUNC_NetServer = 1u << 16,
	FUNC_HasOutParms = 1u << 17,
	FUNC_HasDefaults = 1u << 18,
	FUNC_NetClient = 1u << 19,
	FUNC_BlueprintCallable = 1u << 20,
	FUNC_BlueprintEvent = 1u << 21,
	FUNC_BlueprintPure = 1u << 22,
	FUNC_EditorOnly = 1u << 23,
	FUNC_Const = 1u << 24,
	FUNC_NetValidate = 1u << 25,

	FUNC_NetFuncFlags = FUNC_Net | FUNC_NetReliable | FUNC_NetServer | FUNC_NetClient | FUNC_NetMulticast,
	FUNC_AccessSpecifiers = FUNC_Public | FUNC_Private | FUNC_Protected,
	FUNC_AllFlags = ~0u,
};
ENUM_CLASS_FLAGS(EFunctionFlags)

/** What UPROPERTY specifiers and the value's type say about a property or parameter. */
enum EPropertyFlags : uint64
{
	CPF_None = 0,
	CPF_Edit = 1ull << 0,
	CPF_ConstParm = 1ull << 1,
	CPF_BlueprintVisible = 1ull << 2,
	CPF_ExportObject = 1ull << 3,
	CPF_BlueprintReadOnly = 1ull << 4,
	CPF_Net = 1ull << 5,
	CPF_EditFixedSize = 1ull << 6,
	CPF_Parm = 1ull << 7,
	CPF_OutParm = 1ull << 8,
	CPF_ReturnParm = 1ull << 9,
	CPF_ReferenceParm = 1ull << 10,
	CPF_RequiredParm = 1ull << 11,
	CPF_DisableEditOnTemplate = 1ull << 12,
	CPF_DisableEditOnInstance = 1ull << 13,
	CPF_EditConst = 1ull << 14,
	CPF_Transient = 1ull << 15,
	CPF_Config = 1ull << 16,
	CPF_GlobalConfig = 1ull << 17,
	CPF_InstancedReference = 1ull << 18, // Each owner gets its own copy of the object.
	CPF_PersistentInstance = 1ull << 19,
	CPF_DuplicateTransient = 1ull << 20,
	CPF_NonPIEDuplicateTransient = 1ull << 21,
	CPF_TextExportTransient = 1ull << 22,
	CPF_SaveGame = 1ull << 23,
	CPF_NoClear = 1ull << 24,
	CPF_BlueprintAssignable = 1ull << 25,
	CPF_BlueprintCallable = 1ull << 26,
	CPF_BlueprintAuthorityOnly = 1ull << 27,
	CPF_Deprecated = 1ull << 28,
	CPF_RepSkip = 1ull << 29,
	CPF_RepNotify = 1ull << 30,
	CPF_Interp = 1ull << 31,
	CPF_NonTransactional = 1ull << 32,
	CPF_EditorOnly = 1ull << 33,
	CPF_AssetRegistrySearchable = 1ull << 34,
	CPF_SimpleDisplay = 1ull << 35,
	CPF_AdvancedDisplay = 1ull << 36,
	CPF_Protected = 1ull << 37,
	CPF_SkipSerialization = 1ull << 38,
	CPF_NativeAccessSpecifierPublic = 1ull << 39,
	CPF_NativeAccessSpecifierProtected = 1ull << 40,
	CPF_NativeAccessSpecifierPrivate = 1ull << 41,
	CPF_UObjectWrapper = 1ull << 42,
	CPF_TObjectPtr = 1ull << 43, // A TObjectPtr, not a raw pointer.
	CPF_ContainsInstancedReference = 1ull << 44, // This and the next four are worked out when the type is linked.
	CPF_ZeroConstructor = 1ull << 45,
	CPF_IsPlainOldData = 1ull << 46,
	CPF_NoDestructor = 1ull << 47,
	CPF_HasGetValueTypeHash = 1ull << 48,

	CPF_ParmFlags = CPF_Parm | CPF_OutParm | CPF_ReturnParm | CPF_RequiredParm | CPF_ReferenceParm | CPF_ConstParm,
	CPF_ComputedFlags = CPF_IsPlainOldData | CPF_NoDestructor | CPF_ZeroConstructor | CPF_HasGetValueTypeHash,
	CPF_AllFlags = ~0ull,
};
ENUM_CLASS_FLAGS(EPropertyFlags)

/** Flags marks an enum whose values are bits. */
enum class EEnumFlags : uint8
{
	None = 0,
	Flags = 1,
};
ENUM_CLASS_FLAGS(EEnumFlags)
