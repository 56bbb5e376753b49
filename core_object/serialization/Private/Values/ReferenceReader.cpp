#include "Values/ValueReader.h"

namespace ZConstruct::Detail::Saving
{
static bool MeansNull(FStringView Text)
{
	return Text.IsEmpty() || Text == "None";
}

UObject* FValueReader::Resolve(FValue Text, bool bWantsClass)
{
	const FStringView Path = Document.GetText(Text);
	const TResult<UObject*> Found =
		MeansNull(Path) ? TResult<UObject*>(nullptr) : References.Resolve(Path, bWantsClass, PlaceOf(Text));
	if (!Found)
	{
		Report(ELoadIssue::Dropped, Text, Found.GetError());
	}
	UObject* const Object = Found.GetValueOr(nullptr);
	LastUnresolved = Object ? LastUnresolved : Text.At;
	return Object;
}

TOptional<FSoftObjectPath> FValueReader::ResolveSoftly(FValue Text, bool bWantsClass)
{
	const FStringView Stored = Document.GetText(Text);
	if (MeansNull(Stored))
	{
		return FSoftObjectPath();
	}
	constexpr int32 MaxPathLength = 16 * MaxNameLength;
	FString Path = Stored.Len() <= MaxPathLength ? References.MakeAbsolute(Stored) : FString();
	if (FString Redirected = Context.Redirects.FindPath(Path, false); !Redirected.IsEmpty())
	{
		Report(ELoadIssue::Redirected, Text, Quote(Stored) + " is now " + Quote(Redirected));
		Path = MoveTemp(Redirected);
		bWantsClass = true; // Only a class is redirected to a name that is not a path.
	}
	if (const UClass* Class = bWantsClass && !Path.Contains("/") ? FindFirstObject<UClass>(Path) : nullptr)
	{
		return FSoftObjectPath(Class);
	}
	if (FSoftObjectPath Result; !Path.IsEmpty() && Charge(Path.Len(), Text) && Result.SetPath(Path))
	{
		return Result;
	}
	Reject(Text, Quote(Stored) + " is neither an object of this file nor a path such as /Game/Items.Sword");
	return {};
}

bool FValueReader::ReadSoftReference(const FValuePlan& Plan, void* Dest, FValue Value)
{
	if (!Value.IsText() && !Value.IsNull())
	{
		return RejectType(Plan, Value);
	}
	const bool bWantsClass = Plan.Op == EValueOp::SoftPath
		? Plan.As<FStructProperty>()->Struct == StaticStruct<FSoftClassPath>()
		: Plan.Property->IsA<FSoftClassProperty>();
	TOptional<FSoftObjectPath> Path = ResolveSoftly(Value, bWantsClass);
	if (Path && Plan.Op == EValueOp::SoftPath)
	{
		ValueAs<FSoftObjectPath>(Dest) = MoveTemp(*Path);
	}
	else if (Path)
	{
		ValueAs<FSoftObjectPtr>(Dest) = MoveTemp(*Path);
	}
	return Path.IsSet();
}

bool FValueReader::ReadReference(const FValuePlan& Plan, void* Dest, FValue Value)
{
	const auto* AsInterface = CastField<FInterfaceProperty>(Plan.Property);
	const auto* AsObject = CastField<FObjectPropertyBase>(Plan.Property);
	UClass* const Declared = AsObject ? AsObject->PropertyClass.Get() : nullptr;
	const bool bWantsClass = Plan.Property->IsA<FClassProperty>() || Declared == UClass::StaticClass();

	UObject* Object = nullptr;
	if (Value.IsText())
	{
		Object = Resolve(Value, bWantsClass);
	}
	else if (Value.IsRecord() && Plan.Op == EValueOp::Object && !bWantsClass)
	{
		Object = References.AddInlineObject(Value, Plan.GetObject(Dest), Declared);
		LastUnresolved = Object ? LastUnresolved : Value.At;
	}
	else if (!Value.IsNull())
	{
		return RejectType(Plan, Value);
	}

	if (!(AsInterface ? AsInterface->AllowsObject(Object) : AsObject->AllowsObject(Object)))
	{
		const FString What =
			Object->IsA<UClass>() ? "the class " + Object->GetName() : "a " + Object->GetClass()->GetName();
		Report(ELoadIssue::Dropped, Value, What + " does not fit the type " + Plan.Property->GetCPPType());
		LastUnresolved = Value.At;
		Object = nullptr;
	}
	AsInterface ? AsInterface->SetObjectPropertyValue(Dest, Object) : AsObject->SetObjectPropertyValue(Dest, Object);
	return true;
}

bool FValueReader::ReadDelegate(const UFunction* Signature, FScriptDelegate& Dest, FValue Value)
{
	const FValue Target = Value.IsRecord() ? Document.FindMember(Value, Keys::Object) : FValue();
	const FValue Name = Value.IsRecord() ? Document.FindMember(Value, Keys::Function) : FValue();
	if (!Value.IsNull() && !(Target.IsText() && Name.IsText()))
	{
		return Reject(Value, R"(expected null or {"object": ..., "function": ...})");
	}
	Dest.Unbind();
	const UObject* Object = Target ? Resolve(Target, false) : nullptr;
	if (!Object)
	{
		return true;
	}

	const FStringView Stored = Document.GetText(Name);
	const UFunction* Function = Object->FindFunction(FName(Stored, FNAME_Find));
	if (!Function)
	{
		const FString NewName =
			Context.Redirects.FindMember(ECoreRedirectFlags::Type_Function, Object->GetClass(), Stored);
		Function = Object->FindFunction(FName(NewName, FNAME_Find));
		Report(Function ? ELoadIssue::Redirected : ELoadIssue::Dropped, Name,
			Function ? Quote(Stored) + " is now " + Quote(NewName)
					 : Object->GetClass()->GetName() + " has no function " + Quote(Stored));
	}
	if (Function && Signature && Function->IsSignatureCompatibleWith(Signature))
	{
		Dest.BindUFunction(Object, Function->GetFName());
	}
	else if (Function)
	{
		Report(ELoadIssue::Dropped, Name, Quote(Stored) + " does not take the delegate's parameters");
	}
	return true;
}

bool FValueReader::ReadMulticastDelegate(const FValuePlan& Plan, void* Dest, FValue Value)
{
	if (!Value.IsArray())
	{
		return RejectType(Plan, Value);
	}
	TArray<FScriptDelegate>& List = ValueAs<FMulticastScriptDelegate>(Dest).GetInvocationList();
	List.Reset();
	Document.ForEachElement(Value,
		[&](int32, FValue Element)
		{
			FScriptDelegate Binding;
			ReadDelegate(Plan.As<FMulticastDelegateProperty>()->SignatureFunction, Binding, Element);
			if (Binding.GetUObject())
			{
				List.Add(Binding);
			}
			return Document.Skip(Element);
		});
	return true;
}
}
