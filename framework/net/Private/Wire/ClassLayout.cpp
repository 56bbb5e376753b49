#include "Wire/ClassLayout.h"

#include "Misc/Crc.h"
#include "UObject/UObjectIterator.h"

namespace ZConstruct::Detail
{
namespace
{
/** Whether the memory is nothing but the numbers that are sent, in their order. */
bool IsRawMemory(const FProperty* Property)
{
	if (const auto* Number = CastField<FNumericProperty>(Property))
	{
		return !Number->IsEnum();
	}
	const auto* Struct = CastField<FStructProperty>(Property);
	if (!Struct || Struct->Struct->GetCppStructOps()->HasNetSerializer())
	{
		return false;
	}
	int32 Covered = 0;
	for (const FProperty* Member = Struct->Struct->PropertyLink; Member; Member = Member->PropertyLinkNext)
	{
		if (!IsSentMember(Member) || Member->GetOffset_ForInternal() != Covered || !IsRawMemory(Member))
		{
			return false;
		}
		Covered += Member->GetSize();
	}
	return Covered == Property->GetElementSize();
}

/** Spells out all that decides how values are sent. */
struct FTypeSpeller
{
	void AddMembers(const UStruct* Struct)
	{
		Text += "{";
		for (const FProperty* Member = Struct->PropertyLink; Member; Member = Member->PropertyLinkNext)
		{
			IsSentMember(Member) ? Add(Member) : void();
		}
		Text += "}";
	}

	void Add(const FProperty* Property)
	{
		Text.Appendf("%s %s %d;", *Property->GetName().ToLower(), *Property->GetClass()->GetName(), Property->ArrayDim);
		if (const auto* Struct = CastField<FStructProperty>(Property))
		{
			AddStruct(Struct->Struct);
		}
		else if (const auto* Container = CastField<FContainerProperty>(Property))
		{
			const auto* Array = CastField<FArrayProperty>(Property);
			Text += Array && Array->IsFixedSize() ? Array->GetCPPType() : FString();
			Add(Container->GetFirstInner());
			Container->GetSecondInner() ? Add(Container->GetSecondInner()) : void();
		}
		else if (const auto* Enum = CastField<FEnumProperty>(Property))
		{
			Add(Enum->GetUnderlyingProperty());
			AddEnum(Enum->GetEnum());
		}
		else if (const auto* Byte = CastField<FByteProperty>(Property); Byte && Byte->IsEnum())
		{
			AddEnum(Byte->GetIntPropertyEnum());
		}
	}

	void AddStruct(const UScriptStruct* Struct)
	{
		const FCppStructOps& Ops = *Struct->GetCppStructOps();
		bIsOpaque |= Ops.HasNetSerializer();
		Text += Struct->GetName() + (Ops.HasNetSerializer() ? "+" : "") + (Ops.NetDeltaSerialize ? "*" : "");
		if (!Seen.Contains(Struct))
		{
			Seen.Add(Struct);
			AddMembers(Struct);
		}
	}

	void AddEnum(const UEnum* Enum)
	{
		for (int32 Index = 0; Index < Enum->NumEnums(); ++Index)
		{
			Text.Appendf("%s=%lld,", *Enum->GetNameStringByIndex(Index), Enum->GetValueByIndex(Index));
		}
	}

	FString Text;
	TArray<const UStruct*> Seen;
	bool bIsOpaque = false;
};

void AddOwnNetFunctions(const UClass* Class, TArray<UFunction*>& Functions)
{
	for (UField* Field = Class->Children; Field; Field = Field->Next)
	{
		if (auto* Function = static_cast<UFunction*>(Field); Function->HasAnyFunctionFlags(FUNC_Net))
		{
			Functions.Add(Function);
		}
	}
}

void AddNetFunctions(const UClass* Class, TArray<UFunction*>& Functions)
{
	if (Class)
	{
		AddNetFunctions(Class->GetSuperClass(), Functions);
		AddOwnNetFunctions(Class, Functions);
	}
}
}

FClassLayout::FClassLayout(const UClass* InClass)
	: Class(InClass)
{
	AddNetFunctions(InClass, Functions);
	for (const FLifetimeProperty& Lifetime : GetLifetimeProperties(InClass))
	{
		FProperty* Property = InClass->ClassReps[Lifetime.RepIndex].Property;
		const auto* Struct = CastField<FStructProperty>(Property);
		FTypeSpeller Speller;
		Speller.Add(Property);
		Entries.Add({.Property = Property,
			.Notify = Property->RepNotifyFunc.IsNone() ? nullptr : InClass->FindFunctionByName(Property->RepNotifyFunc),
			.Condition = Lifetime.Condition,
			.bAlwaysNotify = Lifetime.RepNotifyCondition == REPNOTIFY_Always,
			.bIsFastArray = Struct && Property->ArrayDim == 1 && Struct->Struct->GetCppStructOps()->NetDeltaSerialize,
			.bIsOpaque = Speller.bIsOpaque,
			.RawSize = IsRawMemory(Property) ? Property->GetSize() : 0,
			.Offset = Property->GetOffset_ForInternal()});
	}
}

FNetSchema FNetSchema::OfThisProcess()
{
	FNetSchema Schema;
	for (const UClass* Class : TObjectRange<UClass>())
	{
		FTypeSpeller Speller;
		for (const FRepRecord& Record : Class->ClassReps)
		{
			Record.Property->GetOwnerClass() == Class ? Speller.Add(Record.Property) : void();
		}
		TArray<UFunction*> Functions;
		AddOwnNetFunctions(Class, Functions);
		for (const UFunction* Function : Functions)
		{
			Speller.Text.Appendf("%s %u", *Function->GetName(), Function->FunctionFlags & FUNC_NetFuncFlags);
			Speller.AddMembers(Function);
		}
		if (!Speller.Text.IsEmpty())
		{
			Schema.Classes.Add(
				Class->GetPathName(), FCrc::StrCrc32((GetNameSafe(Class->GetSuperClass()) + Speller.Text).ToLower()));
		}
	}
	return Schema;
}

uint32 FNetSchema::GetHash() const
{
	uint32 Hash = 0;
	for (const auto& [Path, Own] : Classes)
	{
		Hash += FCrc::StrCrc32(Path.ToLower(), Own);
	}
	return Hash;
}

FString FNetSchema::DescribeDifference(const FNetSchema& Server) const
{
	constexpr int32 MaxNamed = 5;
	TArray<FString> Differences;
	for (const auto& [Path, Hash] : Server.Classes)
	{
		if (const uint32* Own = Classes.Find(Path); !Own || *Own != Hash)
		{
			Differences.Add(Path + (Own ? " differs" : " is on the server only"));
		}
	}
	for (const auto& Class : Classes)
	{
		if (!Server.Classes.Contains(Class.Key))
		{
			Differences.Add(Class.Key + " is on the client only");
		}
	}
	Differences.SetNum(FMath::Min(Differences.Num(), MaxNamed));
	return "The server has other replicated properties or remote functions: " + FString::Join(Differences, ", ")
		+ ". Build both from the same source.";
}
}
