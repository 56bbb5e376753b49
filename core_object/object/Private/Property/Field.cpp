#include "UObject/Field.h"

#include "Internationalization/Text.h"

FName FFieldVariant::GetFName() const
{
	return ToField() ? ToField()->GetFName() : GetFNameSafe(ToUObject());
}

FField::~FField() = default;

FString FField::GetPathName(const UObject* StopOuter) const
{
	if (const FField* Container = Owner.ToField())
	{
		return Container->GetPathName(StopOuter);
	}
	const UObject* Type = Owner.ToUObject();
	return Type && Type != StopOuter ? Type->GetPathName(StopOuter) + TEXT(":") + GetName() : GetName();
}

FString FField::GetFullName() const
{
	return GetClass()->GetName() + TEXT(" ") + GetPathName();
}

FText FField::GetDisplayNameText() const
{
	const FString* Given = FindMetaData(TEXT("DisplayName"));
	return FText::FromString(
		Given ? *Given : FName::NameToDisplayString(GetName(), HasAnyCastFlags(CASTCLASS_FBoolProperty)));
}

FText FField::GetToolTipText(bool bShortTooltip) const
{
	const FString* Given =
		FindMetaData(bShortTooltip && HasMetaData(TEXT("ShortToolTip")) ? TEXT("ShortToolTip") : TEXT("ToolTip"));
	return Given ? FText::FromString(*Given) : GetDisplayNameText();
}

UObject* FField::GetOwnerUObject() const
{
	return Owner.ToField() ? Owner.ToField()->GetOwnerUObject() : Owner.ToUObject();
}

UStruct* FField::GetOwnerStruct() const
{
	return Cast<UStruct>(GetOwnerUObject());
}

UClass* FField::GetOwnerClass() const
{
	const UStruct* Type = GetOwnerStruct();
	return Type ? Type->GetOwnerClass() : nullptr;
}

UPackage* FField::GetOutermost() const
{
	const UObject* Type = GetOwnerUObject();
	return Type ? Type->GetOutermost() : nullptr;
}

void ZConstruct::Detail::CastFieldFailed(const FField* Field, const FFieldClass* Target)
{
	FatalError(TEXT("Cast of %s to %s failed"), Field ? *Field->GetFullName() : TEXT("null"), *Target->GetName());
}
