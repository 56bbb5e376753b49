#include "Internationalization/Text.h"

#include <atomic>

namespace ZConstruct::Detail
{
struct FTextData
{
	FString Source = {};
	FString Namespace = {};
	FString Key = {};
	bool bCultureInvariant = false;
	std::atomic<int32> NumOwners = 1;
};
}

using ZConstruct::Detail::FTextData;

FText::FText(const FText& Other)
	: Data(Other.Data)
{
	if (Data)
	{
		Data->NumOwners.fetch_add(1, std::memory_order_relaxed);
	}
}

FText& FText::operator=(const FText& Other)
{
	if (this != &Other)
	{
		*this = FText(Other);
	}
	return *this;
}

void FText::Release()
{
	if (Data->NumOwners.fetch_sub(1, std::memory_order_acq_rel) == 1)
	{
		delete Data;
	}
}

const FTextData& FText::GetData() const
{
	static const FTextData* const EmptyData = new FTextData;
	return Data ? *Data : *EmptyData;
}

const FText& FText::GetEmpty()
{
	static constinit const FText Empty;
	return Empty;
}

FText FText::FromString(FString String)
{
	return FText(String.IsEmpty() ? nullptr : new FTextData{.Source = MoveTemp(String)});
}

FText FText::AsCultureInvariant(FStringView String)
{
	return FText(String.IsEmpty() ? nullptr : new FTextData{.Source = FString(String), .bCultureInvariant = true});
}

FText FText::AsLocalizable_Advanced(FStringView Namespace, FStringView Key, FStringView Source)
{
	if (Key.IsEmpty())
	{
		return FromStringView(Source);
	}
	return FText(new FTextData{.Source = FString(Source), .Namespace = FString(Namespace), .Key = FString(Key)});
}

FText FText::WithString(FString String) const
{
	if (String.Equals(ToString()))
	{
		return *this;
	}
	return IsCultureInvariant() ? AsCultureInvariant(String) : FromString(MoveTemp(String));
}

const FString& FText::ToString() const
{
	return GetData().Source;
}

bool FText::IsCultureInvariant() const
{
	return GetData().bCultureInvariant;
}

bool FText::IsInitializedFromString() const
{
	return Data && !Data->bCultureInvariant && Data->Key.IsEmpty();
}

bool FText::ShouldGatherForLocalization() const
{
	return !GetData().Key.IsEmpty() && !IsEmptyOrWhitespace();
}

int32 FText::CompareTo(const FText& Other, ETextComparisonLevel::Type Level) const
{
	const int32 Order = ToString().Compare(Other.ToString(), ESearchCase::IgnoreCase);
	if (Order != 0 || Level == ETextComparisonLevel::Primary || Level == ETextComparisonLevel::Secondary)
	{
		return Order;
	}
	// Reversed, since a dictionary puts lower case first and ASCII does not.
	return Other.ToString().Compare(ToString());
}

bool FText::IdenticalTo(const FText& Other) const
{
	const FTextData& Mine = GetData();
	const FTextData& Theirs = Other.GetData();
	return &Mine == &Theirs
		|| (Mine.bCultureInvariant == Theirs.bCultureInvariant && Mine.Source.Equals(Theirs.Source)
			&& Mine.Key.Equals(Theirs.Key) && Mine.Namespace.Equals(Theirs.Namespace));
}

TOptional<FString> FTextInspector::GetNamespace(const FText& Text)
{
	return Text.GetData().Key.IsEmpty() ? TOptional<FString>() : TOptional<FString>(Text.GetData().Namespace);
}

TOptional<FString> FTextInspector::GetKey(const FText& Text)
{
	return Text.GetData().Key.IsEmpty() ? TOptional<FString>() : TOptional<FString>(Text.GetData().Key);
}
