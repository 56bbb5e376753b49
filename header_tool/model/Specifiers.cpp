#include "model/Specifiers.h"

namespace Zht
{
namespace
{
using enum ESpecifierValue;

constexpr FSpecifier Refuse(std::string_view Name, std::string_view Reason)
{
	return {Name, Optional, "", "", "", Reason, true};
}

// clang-format off
constexpr FSpecifier CommonSpecifiers[] = {
	{"DisplayName", Text, "", "DisplayName", "", "The name that `GetDisplayNameText` returns."},
	{"ToolTip", Text, "", "ToolTip", "", "Takes the place of the doc comment."},
	{"ShortTooltip", Text, "", "ShortTooltip"},
	{"FriendlyName", Text, "", "FriendlyName"},
	{"DocumentationPolicy", Text, "", "DocumentationPolicy"},
	{"BlueprintType", None, "", "BlueprintType=true", "BlueprintType"},
	{"NotBlueprintType", None, "", "NotBlueprintType=true", "BlueprintType"},
	{"Blueprintable", None, "", "IsBlueprintBase=true|BlueprintType=true", "Blueprintable"},
	{"NotBlueprintable", None, "", "IsBlueprintBase=false", "Blueprintable"},
	{"BlueprintInternalUseOnly", None, "", "BlueprintInternalUseOnly=true"},
	{"BlueprintInternalUseOnlyHierarchical", None, "", "BlueprintInternalUseOnlyHierarchical=true"},
	{"Experimental", None, "", "DevelopmentStatus=Experimental", "Status"},
	{"EarlyAccessPreview", None, "", "DevelopmentStatus=EarlyAccess", "Status"},
};

constexpr FSpecifier ClassSpecifiers[] = {
	{"Abstract", None, "CLASS_Abstract", "", "", "`NewObject` refuses the class. It still has a default object."},
	{"Within", Identifier, "", "", "", "The outer must be of this class. Declares `GetOuter<Class>()`."},
	{"DefaultToInstanced", None, "CLASS_DefaultToInstanced", "", "", "Properties that point to the class are `Instanced`."},
	{"Transient", None, "CLASS_Transient", "", "Transient", "Objects of the class are not saved."},
	{"NonTransient", None, "~CLASS_Transient", "", "Transient", "Undoes a parent's `Transient`."},
	{"Config", Identifier, "CLASS_Config", "", "", "Names the config file of the `Config` properties."},
	{"PerObjectConfig", None, "CLASS_PerObjectConfig", "", "", "Each object has a config section of its own."},
	{"DefaultConfig", None, "CLASS_DefaultConfig", "", "ConfigFile", "`SaveConfig` writes to the project's Default file."},
	{"GlobalUserConfig", None, "CLASS_GlobalUserConfig", "", "ConfigFile"},
	{"ProjectUserConfig", None, "CLASS_ProjectUserConfig", "", "ConfigFile", "`SaveConfig` writes to the project's User file."},
	{"ConfigDoNotCheckDefaults", None, "CLASS_ConfigDoNotCheckDefaults"},
	{"EditorConfig", Text, "", "EditorConfig"},
	{"Const", None, "CLASS_Const"},
	{"Deprecated", None, "CLASS_Deprecated|CLASS_NotPlaceable"},
	{"Optional", None, "CLASS_Optional"},
	{"MinimalAPI", None, "CLASS_MinimalAPI"},
	{"Placeable", None, "~CLASS_NotPlaceable", "", "Placeable"},
	{"NotPlaceable", None, "CLASS_NotPlaceable", "", "Placeable"},
	{"EditInlineNew", None, "CLASS_EditInlineNew", "", "EditInlineNew"},
	{"NotEditInlineNew", None, "~CLASS_EditInlineNew", "", "EditInlineNew"},
	{"CollapseCategories", None, "CLASS_CollapseCategories", "", "Collapse"},
	{"DontCollapseCategories", None, "~CLASS_CollapseCategories", "", "Collapse"},
	{"Hidden", None, "CLASS_Hidden"},
	{"HideDropdown", None, "CLASS_HideDropDown"},
	{"Category", Text, "", "Category"},
	{"ClassGroup", List, "", "ClassGroupNames"},
	{"HideCategories", List, "", "HideCategories"},
	{"ShowCategories", List, "", "ShowCategories"},
	{"HideFunctions", List, "", "HideFunctions"},
	{"ShowFunctions", List, "", "ShowFunctions"},
	{"AutoExpandCategories", List, "", "AutoExpandCategories"},
	{"AutoCollapseCategories", List, "", "AutoCollapseCategories"},
	{"DontAutoCollapseCategories", List, "", "DontAutoCollapseCategories"},
	{"PrioritizeCategories", List, "", "PrioritizeCategories"},
	{"AdvancedClassDisplay", None, "", "AdvancedClassDisplay=true"},
	{"ComponentWrapperClass", None, "", "IgnoreCategoryKeywordsInSubclasses=true"},
	{"ConversionRoot", None, "", "IsConversionRoot=true"},
	Refuse("CustomConstructor", "No constructor is generated for a class that declares one. Remove the specifier."),
	Refuse("DependsOn", "Include the other class's header instead."),
	Refuse("Intrinsic", "Only the runtime's own classes are intrinsic. Remove the specifier."),
	Refuse("NoExport", "Put the markers on the real definition instead."),
	Refuse("SparseClassDataType", "There is no sparse class data. Use ordinary properties."),
};

constexpr FSpecifier InterfaceSpecifiers[] = {
	{"MinimalAPI", None, "CLASS_MinimalAPI"},
	{"Category", Text, "", "Category"},
	{"ConversionRoot", None, "", "IsConversionRoot=true"},
	Refuse("DependsOn", "Include the other class's header instead."),
};

constexpr FSpecifier StructSpecifiers[] = {
	{"Atomic", None, "STRUCT_Atomic", "", "", "Saved whole, never member by member."},
	{"Immutable", None, "STRUCT_Immutable|STRUCT_Atomic"},
	{"Category", Text, "", "Category"},
	Refuse("NoExport", "Put the markers on the real definition instead."),
};

constexpr FSpecifier EnumSpecifiers[] = {
	{"Flags", None, "EEnumFlags::Flags", "", "", "The values are bits that may be combined."},
	{"Category", Text, "", "Category"},
};

constexpr FSpecifier PropertySpecifiers[] = {
	{"Instanced", None, "CPF_InstancedReference|CPF_ExportObject|CPF_PersistentInstance", "EditInline=true", "", "Each owner gets its own copy of the object."},
	{"Transient", None, "CPF_Transient", "", "", "Not saved, and not copied from a template."},
	{"DuplicateTransient", None, "CPF_DuplicateTransient", "", "", "Left at its default in a duplicate."},
	{"TextExportTransient", None, "CPF_TextExportTransient", "", "", "Left out of exported text."},
	{"SkipSerialization", None, "CPF_SkipSerialization", "", "", "Not saved."},
	{"SaveGame", None, "CPF_SaveGame", "", "", "Part of a saved game."},
	{"Config", None, "CPF_Config", "", "", "Read from the class's config file."},
	{"GlobalConfig", None, "CPF_GlobalConfig|CPF_Config", "", "", "Read from the section of the class that declares it, whatever the subclass."},
	{"Replicated", None, "CPF_Net", "", "Replication", "Sent from the server to clients."},
	{"ReplicatedUsing", Identifier, "CPF_Net|CPF_RepNotify", "", "", "Replicated, and names the `UFUNCTION` to call when it arrives."},
	{"NotReplicated", None, "CPF_RepSkip", "", "Replication", "Left out when its struct is replicated."},
	{"Getter", Optional, "", "", "", "Reflection reads it through this member function, by default `Get<Name>`."},
	{"Setter", Optional, "", "", "", "Reflection writes it through this member function, by default `Set<Name>`."},
	{"Category", Text, "", "Category"},
	{"EditAnywhere", None, "CPF_Edit", "", "Edit"},
	{"EditDefaultsOnly", None, "CPF_Edit|CPF_DisableEditOnInstance", "", "Edit"},
	{"EditInstanceOnly", None, "CPF_Edit|CPF_DisableEditOnTemplate", "", "Edit"},
	{"VisibleAnywhere", None, "CPF_Edit|CPF_EditConst", "", "Edit"},
	{"VisibleDefaultsOnly", None, "CPF_Edit|CPF_EditConst|CPF_DisableEditOnInstance", "", "Edit"},
	{"VisibleInstanceOnly", None, "CPF_Edit|CPF_EditConst|CPF_DisableEditOnTemplate", "", "Edit"},
	{"EditFixedSize", None, "CPF_EditFixedSize"},
	{"BlueprintReadWrite", None, "CPF_BlueprintVisible", "", "Blueprint"},
	{"BlueprintReadOnly", None, "CPF_BlueprintVisible|CPF_BlueprintReadOnly", "", "Blueprint"},
	{"BlueprintGetter", Identifier, "CPF_BlueprintVisible", "BlueprintGetter"},
	{"BlueprintSetter", Identifier, "CPF_BlueprintVisible", "BlueprintSetter"},
	{"BlueprintAssignable", None, "CPF_BlueprintAssignable"},
	{"BlueprintCallable", None, "CPF_BlueprintCallable"},
	{"BlueprintAuthorityOnly", None, "CPF_BlueprintAuthorityOnly"},
	{"AdvancedDisplay", None, "CPF_AdvancedDisplay", "", "Display"},
	{"SimpleDisplay", None, "CPF_SimpleDisplay", "", "Display"},
	{"AssetRegistrySearchable", None, "CPF_AssetRegistrySearchable"},
	{"Export", None, "CPF_ExportObject"},
	{"Interp", None, "CPF_Edit|CPF_BlueprintVisible|CPF_Interp"},
	{"NoClear", None, "CPF_NoClear"},
	{"NonPIEDuplicateTransient", None, "CPF_NonPIEDuplicateTransient"},
	{"NonTransactional", None, "CPF_NonTransactional"},
	{"FieldNotify", Optional, "", "FieldNotify"},
	Refuse("EditInline", "Use Instanced."),
	Refuse("Localized", "Use a property of type FText."),
	Refuse("RepRetry", "Replication always retries. Remove the specifier."),
};

constexpr FSpecifier FunctionSpecifiers[] = {
	{"BlueprintNativeEvent", None, "FUNC_Event|FUNC_BlueprintEvent", "", "Dispatch", "A call goes through `ProcessEvent`. You define `<Name>_Implementation`."},
	{"BlueprintImplementableEvent", None, "FUNC_Event|FUNC_BlueprintEvent", "", "Dispatch", "A call goes through `ProcessEvent`, and does nothing unless a subclass supplies the function."},
	{"Server", None, "FUNC_Event|FUNC_Net|FUNC_NetServer", "", "Dispatch", "A remote call to the server. You define `<Name>_Implementation`."},
	{"Client", None, "FUNC_Event|FUNC_Net|FUNC_NetClient", "", "Dispatch", "A remote call to the owning client. You define `<Name>_Implementation`."},
	{"NetMulticast", None, "FUNC_Event|FUNC_Net|FUNC_NetMulticast", "", "Dispatch", "A remote call to every machine. You define `<Name>_Implementation`."},
	{"Reliable", None, "FUNC_NetReliable", "", "Reliability", "The remote call is resent until it arrives."},
	{"Unreliable", None, "", "", "Reliability", "The remote call may be lost. This is the default."},
	{"WithValidation", None, "FUNC_NetValidate", "", "", "You define `bool <Name>_Validate`, which may reject the remote call."},
	{"Exec", None, "FUNC_Exec", "", "", "A console command."},
	{"CustomThunk", None, "", "CustomThunk=true", "", "You define `exec<Name>` with `DECLARE_FUNCTION`."},
	{"Category", Text, "", "Category"},
	{"BlueprintCallable", None, "FUNC_BlueprintCallable"},
	{"BlueprintPure", Optional, "FUNC_BlueprintCallable|FUNC_BlueprintPure"},
	{"BlueprintGetter", None, "FUNC_BlueprintCallable|FUNC_BlueprintPure", "BlueprintGetter"},
	{"BlueprintSetter", None, "FUNC_BlueprintCallable", "BlueprintSetter"},
	{"BlueprintAuthorityOnly", None, "FUNC_BlueprintAuthorityOnly"},
	{"BlueprintCosmetic", None, "FUNC_BlueprintCosmetic"},
	{"SealedEvent", None, "FUNC_Final"},
	{"CallInEditor", None, "", "CallInEditor=true"},
	{"FieldNotify", Optional, "", "FieldNotify"},
	Refuse("ServiceRequest", "There are no service calls. Use Server or Client."),
	Refuse("ServiceResponse", "There are no service calls. Use Server or Client."),
};

constexpr FSpecifier DelegateSpecifiers[] = {
	{"Category", Text, "", "Category"},
	{"BlueprintCallable", None, "FUNC_BlueprintCallable"},
	{"BlueprintAuthorityOnly", None, "FUNC_BlueprintAuthorityOnly"},
	{"BlueprintCosmetic", None, "FUNC_BlueprintCosmetic"},
};

constexpr FSpecifier ParameterSpecifiers[] = {
	{"ref", None, "CPF_ReferenceParm", "", "", "The reference is an input as well as an output."},
	{"NotReplicated", None, "CPF_RepSkip", "", "", "Left out of a remote call."},
	{"Const", None, "CPF_ConstParm"},
	{"Required", None, "CPF_RequiredParm"},
};
// clang-format on
}

std::string_view GetMarkerName(EMarker Marker)
{
	static constexpr std::string_view Names[] = {"UCLASS", "UINTERFACE", "USTRUCT", "UENUM", "UPROPERTY", "UFUNCTION",
		"UDELEGATE", "UPARAM", "UMETA", "GENERATED_BODY"};
	return Names[static_cast<size_t>(Marker)];
}

std::span<const FSpecifier> GetSpecifiers(EMarker Marker)
{
	switch (Marker)
	{
	case EMarker::Class: return ClassSpecifiers;
	case EMarker::Interface: return InterfaceSpecifiers;
	case EMarker::Struct: return StructSpecifiers;
	case EMarker::Enum: return EnumSpecifiers;
	case EMarker::Property: return PropertySpecifiers;
	case EMarker::Function: return FunctionSpecifiers;
	case EMarker::Delegate: return DelegateSpecifiers;
	case EMarker::Parameter: return ParameterSpecifiers;
	default: return {};
	}
}

std::span<const FSpecifier> GetCommonSpecifiers()
{
	return CommonSpecifiers;
}

const FSpecifier* FindSpecifier(EMarker Marker, std::string_view Name)
{
	for (const std::span<const FSpecifier> Table : {GetSpecifiers(Marker), GetCommonSpecifiers()})
	{
		for (const FSpecifier& Specifier : Table)
		{
			if (EqualsIgnoreCase(Specifier.Name, Name))
			{
				return &Specifier;
			}
		}
	}
	return nullptr;
}
}
