// An FInstancedStruct is stored as {"struct": path, "value": value}, or as {} if it is empty.

#include "UObject/StructBox.h"
#include "Values/ValueReader.h"
#include "Values/ValueWriter.h"

namespace ZConstruct::Detail::Saving
{
static constexpr FStringView BoxTypeKey = "struct";
static constexpr FStringView BoxValueKey = "value";

const FValuePlan& FTypePlans::GetBoxedPlan(const UScriptStruct* Type)
{
	if (const FValuePlan* Known = BoxedPlans.FindRef(Type))
	{
		return *Known;
	}
	return *BoxedPlans.Add(Type, KeepValuePlan(BoxedProperties.Add_GetRef(FStructBox::MakeProperty(*Type)).Get()));
}

void FValueWriter::WriteBox(const void* Value)
{
	const auto& Box = ValueAs<FStructBox>(Value);
	if (Box.GetType())
	{
		const FValuePlan& Plan = Plans.GetBoxedPlan(Box.GetType());
		Tables.PutNameMember(Out, BoxTypeKey, Box.GetType()->GetPathName());
		Tables.PutKey(Out, BoxValueKey, Plan.Wire);
		Plan.Struct ? WriteNestedValue(Plan, Box.GetMemory(), GetInitialValue(Plan))
					: WriteOtherValue(Plan, Box.GetMemory());
	}
}

void FValueReader::ReadBox(void* Dest, FValue Record)
{
	auto& Box = ValueAs<FStructBox>(Dest);
	const FValue Name = Document.FindMember(Record, BoxTypeKey);
	const FValue Value = Document.FindMember(Record, BoxValueKey);
	int32 NumMembers = 0;
	Document.ForEachMember(Record,
		[&](const FDocument::FField&, FValue Member)
		{
			++NumMembers;
			return Document.Skip(Member);
		});
	if (NumMembers == 0)
	{
		return Box.Reset();
	}
	if (!Name || !Name.IsText() || NumMembers != (Value ? 2 : 1))
	{
		Reject(Record, R"(expected {"struct": name, "value": {...}})");
		return;
	}

	const FStringView Stored = Document.GetText(Name);
	const FString Redirected = Context.Redirects.FindPath(Stored, false);
	const auto* Type = FindFirstObject<UScriptStruct>(Redirected.IsEmpty() ? Stored : FStringView(Redirected));
	if (!Type || !Type->GetCppStructOps()->Construct || !Type->GetCppStructOps()->HasCopy())
	{
		Reject(Record, Type ? Quote(Stored) + " cannot be made and copied" : "there is no struct " + Quote(Stored));
		return;
	}
	if (!Redirected.IsEmpty())
	{
		Report(ELoadIssue::Redirected, Name, Quote(Stored) + " is now " + Quote(Redirected));
	}
	if (Charge(Type->GetStructureSize(), Record))
	{
		Box.Reset(Type);
		if (Value)
		{
			TryRead(Plans.GetBoxedPlan(Type), Box.GetMemory(), Value);
		}
	}
}
}
