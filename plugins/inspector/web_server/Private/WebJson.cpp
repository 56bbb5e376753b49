#include "WebJson.h"

FWebJson::FWebJson()
	: Value(MakeShared<FJsonValueNull>())
{
}

FWebJson::FWebJson(const TCHAR* Text)
	: FWebJson(FString(Text))
{
}

FWebJson::FWebJson(const FString& Text)
	: Value(MakeShared<FJsonValueString>(Text))
{
}

FWebJson::FWebJson(FName Name)
	: FWebJson(Name.ToString())
{
}

FWebJson::FWebJson(bool bValue)
	: Value(MakeShared<FJsonValueBoolean>(bValue))
{
}

FWebJson::FWebJson(int32 Number)
	: FWebJson(int64{Number})
{
}

FWebJson::FWebJson(int64 Number)
	: Value(MakeShared<FJsonValueNumber>(Number))
{
}

FWebJson::FWebJson(double Number)
	: Value(MakeShared<FJsonValueNumber>(Number))
{
}

FWebJson::FWebJson(const TArray<FString>& Texts)
	: FWebJson(Array())
{
	for (const FString& Text : Texts)
	{
		Add(Text);
	}
}

FWebJson::FWebJson(const TSharedPtr<FJsonValue>& InValue)
	: Value(InValue ? InValue : FWebJson().Value)
{
}

FWebJson::FWebJson(const TSharedPtr<FJsonObject>& InObject)
	: Value(MakeShared<FJsonValueObject>(InObject))
{
}

FWebJson FWebJson::Object()
{
	return TSharedPtr<FJsonObject>(MakeShared<FJsonObject>());
}

FWebJson FWebJson::Object(std::initializer_list<FMember> Members)
{
	FWebJson Made = Object();
	for (const FMember& Member : Members)
	{
		Made.Set(Member.Name, Member.Value);
	}
	return Made;
}

FWebJson FWebJson::Array(std::initializer_list<FWebJson> Elements)
{
	FWebJson Made(TSharedPtr<FJsonValue>(MakeShared<FJsonValueArray>(TArray<TSharedPtr<FJsonValue>>())));
	for (const FWebJson& Element : Elements)
	{
		Made.Add(Element);
	}
	return Made;
}

FWebJson& FWebJson::Set(FStringView Name, const FWebJson& Member)
{
	checkf(Value->Type == EJson::Object, "Set is for a JSON object, and this is %s", *Value->Describe());
	Value->AsObject()->SetField(FString(Name), Member.Value);
	return *this;
}

FWebJson& FWebJson::Add(const FWebJson& Element)
{
	TArray<TSharedPtr<FJsonValue>>* Elements = nullptr;
	Value->TryGetArray(Elements);
	checkf(Elements, "Add is for a JSON array, and this is %s", *Value->Describe());
	Elements->Add(Element.Value);
	return *this;
}
