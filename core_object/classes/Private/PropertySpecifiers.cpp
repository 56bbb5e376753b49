#include "RuntimeProperties.h"

#include "Misc/Suggestion.h"
#include "String/QuotedString.h"

#include <algorithm>

namespace ZConstruct::Detail
{
namespace
{
struct FRuntimeSpecifier
{
	const TCHAR* Name;
	EPropertyFlags Flags;
	EPropertyFlags Rivals = CPF_None; // If another specifier has set one of these, the two contradict each other.
};

// Those that need C++ behind them, such as Getter and ReplicatedUsing, are not here.
constexpr FRuntimeSpecifier RuntimeSpecifiers[] = {
	{"EditAnywhere", CPF_Edit, CPF_Edit},
	{"EditDefaultsOnly", CPF_Edit | CPF_DisableEditOnInstance, CPF_Edit},
	{"EditInstanceOnly", CPF_Edit | CPF_DisableEditOnTemplate, CPF_Edit},
	{"VisibleAnywhere", CPF_Edit | CPF_EditConst, CPF_Edit},
	{"VisibleDefaultsOnly", CPF_Edit | CPF_EditConst | CPF_DisableEditOnInstance, CPF_Edit},
	{"VisibleInstanceOnly", CPF_Edit | CPF_EditConst | CPF_DisableEditOnTemplate, CPF_Edit},
	{"BlueprintReadWrite", CPF_BlueprintVisible, CPF_BlueprintVisible},
	{"BlueprintReadOnly", CPF_BlueprintVisible | CPF_BlueprintReadOnly, CPF_BlueprintVisible},
	{"BlueprintAssignable", CPF_BlueprintAssignable},
	{"BlueprintCallable", CPF_BlueprintCallable},
	{"AdvancedDisplay", CPF_AdvancedDisplay, CPF_SimpleDisplay},
	{"SimpleDisplay", CPF_SimpleDisplay, CPF_AdvancedDisplay},
	{"EditFixedSize", CPF_EditFixedSize},
	{"NoClear", CPF_NoClear},
	{"NonTransactional", CPF_NonTransactional},
	{"AssetRegistrySearchable", CPF_AssetRegistrySearchable},
	{"Transient", CPF_Transient},
	{"DuplicateTransient", CPF_DuplicateTransient},
	{"NonPIEDuplicateTransient", CPF_NonPIEDuplicateTransient},
	{"TextExportTransient", CPF_TextExportTransient},
	{"SkipSerialization", CPF_SkipSerialization},
	{"SaveGame", CPF_SaveGame},
	{"Config", CPF_Config},
	{"GlobalConfig", CPF_Config | CPF_GlobalConfig},
};

/** Says whether there was any object pointer to mark. */
bool MarkPointersInstanced(FProperty* Property)
{
	if (const auto* Container = CastField<FContainerProperty>(Property))
	{
		const bool bFirst = MarkPointersInstanced(Container->GetFirstInner());
		return MarkPointersInstanced(Container->GetSecondInner()) || bFirst;
	}
	if (!Property || Property->GetKind() != EPropertyKind::Object)
	{
		return false;
	}
	Property->SetPropertyFlags(CPF_InstancedReference | CPF_ExportObject | CPF_PersistentInstance);
	return true;
}

FStatus ApplyPropertySpecifier(const FString& Word, FProperty& Property)
{
	if (FString Key, Value; Word.Split("=", &Key, &Value) && Key.TrimEnd() == "Category")
	{
		Property.SetMetaData("Category", Value.TrimStart().TrimQuotes());
		return FStatus::Ok();
	}
	if (Word == "Instanced")
	{
		return MarkPointersInstanced(&Property) ? FStatus::Ok()
												: FStatus::Error("only object pointers can be Instanced.");
	}
	TArray<FString> Names = {"Instanced"};
	for (const FRuntimeSpecifier& Specifier : RuntimeSpecifiers)
	{
		if (Word == Names.Add_GetRef(Specifier.Name))
		{
			const bool bContradicts = Property.HasAnyPropertyFlags(Specifier.Rivals);
			Property.SetPropertyFlags(Specifier.Flags);
			return bContradicts ? FStatus::Errorf("%s contradicts an earlier specifier.", *Word) : FStatus::Ok();
		}
	}
	return FStatus::Errorf("'%s' is no specifier that a class made at run time can use.%s", *Word,
		Word.StartsWith("meta") ? " Give metadata on its own, as Meta." : *DidYouMean(Word, Names));
}
}

FStatus ApplyPropertySpecifiers(FStringView Specifiers, FProperty& Property)
{
	for (FString& Word : SplitAtCommasOutsideQuotes(Specifiers))
	{
		if (std::count(Word.begin(), Word.end(), '"') % 2 != 0)
		{
			return FStatus::Error("a quote in the specifiers is not closed.");
		}
		Word.TrimStartAndEndInline();
		if (FStatus Status = Word.IsEmpty() ? FStatus::Ok() : ApplyPropertySpecifier(Word, Property); !Status)
		{
			return Status;
		}
	}
	return FStatus::Ok();
}
}
