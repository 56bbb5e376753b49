// The texts that a package holds, and its part of their namespaces.
#include "Internationalization/TextPackageNamespaceUtil.h"
#include "Serialization/TextReferenceCollector.h"
#include "UObject/Package.h"
#include "UObject/PropertyWalker.h"
#include "UObject/UObjectHash.h"
#include "UObject/UnrealType.h"

FString TextNamespaceUtil::GetPackageNamespace(const UObject* Object)
{
	if (!Object || Object->GetPackage() == GetTransientPackage())
	{
		return {};
	}
	return FString::Printf("%08X", FCrc::StrCrc32(*Object->GetPackage()->GetName().ToLower()));
}

FText TextNamespaceUtil::CopyTextToPackage(
	const FText& Text, const UObject* Object, ETextCopyMethod Method, bool bAlwaysApplyPackageNamespace)
{
	if (Method == ETextCopyMethod::Verbatim || !Text.ShouldGatherForLocalization())
	{
		return Text;
	}
	const FTextId Id = FTextInspector::GetTextId(Text);
	const FString Namespace =
		BuildFullNamespace(Id.GetNamespace(), GetPackageNamespace(Object), bAlwaysApplyPackageNamespace);
	if (Namespace.Equals(Id.GetNamespace()))
	{
		return Text;
	}
	return FText::ChangeKey(
		Namespace, Method == ETextCopyMethod::NewKey ? GenerateRandomTextKey() : Id.GetKey().ToString(), Text);
}

FTextReferenceCollector::FTextReferenceCollector(const UPackage* Package, EComparisonMode Mode,
	const FString& Namespace, const FString& Key, const FString& Source, int32& OutCount)
{
	OutCount = 0;
	const FTextId Id(Namespace, Key);
	const auto Count = [&](const FPropertyWalkStep& Step)
	{
		const FText* Text = Step.Property->IsA<FTextProperty>() ? static_cast<const FText*>(Step.Value) : nullptr;
		if (Text && Text->ShouldGatherForLocalization() && FTextInspector::GetTextId(*Text) == Id)
		{
			const bool bSameSource = FTextInspector::GetSourceString(*Text)->Equals(Source);
			OutCount +=
				Mode == EComparisonMode::MatchId || bSameSource == (Mode == EComparisonMode::MatchSource) ? 1 : 0;
		}
		return EPropertyWalk::Enter;
	};
	ForEachObjectWithOuter(Package,
		[&](UObject* Object)
		{
			for (const FProperty* Property : TFieldRange<FProperty>(Object->GetClass()))
			{
				WalkPropertyValues(Property, Object, Count);
			}
		});
}
