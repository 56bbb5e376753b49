#include "Containers/Array.h"
#include "Delegates/Delegate.h"
#include "FatalError.h"
#include "TestFramework.h"
#include "UObject/NameTypes.h"

namespace
{
/** Stands in for a UObject: delegates need only a weak pointer to it, and Z_InvokeByName. */
struct FPretendObject
{
	int32 Add(int32 Amount) { return Total += Amount; }
	int32 Read(int32 Offset) const { return Total + Offset; }

	template <class Ret, class... ArgTypes>
	Ret Z_InvokeByName(FName Name, ArgTypes&&... Args)
	{
		LastName = Name;
		return Ret(Add((Args + ...)));
	}

	int32 Total = 0;
	FName LastName;
	bool bCollected = false;
};

struct FTally : TSharedFromThis<FTally>
{
	void Add(int32 Amount) { Total += Amount; }
	void Add(int32 Amount, int32 Times) { Total += Amount * Times; }
	int32 Read(int32 Offset) const { return Total + Offset; }

	int32 Total = 0;
};

int32 Combine(int32 Value)
{
	return -Value;
}

int32 Combine(int32 Tens, int32 Ones)
{
	return Tens * 10 + Ones;
}

DECLARE_DELEGATE_OneParam(FOnAmount, int32);
DECLARE_DELEGATE_RetVal_OneParam(int32, FComputeAmount, int32);
DECLARE_MULTICAST_DELEGATE_OneParam(FOnAmounts, int32);
DECLARE_DELEGATE_RetVal_NineParams(int32, FSumOfNine, int32, int32, int32, int32, int32, int32, int32, int32, int32);
DECLARE_EVENT_TwoParams(FTally, FOnRenamed, std::string, std::string&);
}

template <>
struct TWeakObjectPtr<FPretendObject>
{
	explicit TWeakObjectPtr(FPretendObject* InObject)
		: Object(InObject)
	{
	}
	FPretendObject* Get() const { return Object->bCollected ? nullptr : Object; }

	FPretendObject* Object;
};

TEST_CASE("A delegate passes its payload after its parameters, and picks the overload that fits", "[delegate]")
{
	CHECK(FComputeAmount::CreateStatic(&Combine).Execute(4) == -4);
	CHECK(FComputeAmount::CreateStatic(&Combine, 2).Execute(4) == 42);
	const auto AddLength = [](int32 Base, const std::string& Text) { return Base + int32(Text.size()); };
	CHECK(FComputeAmount::CreateLambda(AddLength, std::string("four")).Execute(1) == 5);
	CHECK(FSumOfNine::CreateLambda([](auto... All) { return (All + ...); }).Execute(1, 2, 3, 4, 5, 6, 7, 8, 9) == 45);

	FTally Tally;
	FOnAmount::CreateRaw(&Tally, &FTally::Add).Execute(1);
	FOnAmount::CreateRaw(&Tally, &FTally::Add, 3).Execute(10);
	CHECK(FComputeAmount::CreateRaw(&AsConst(Tally), &FTally::Read).Execute(100) == 131);
}

TEST_CASE("An unbound delegate is skipped by ExecuteIfBound and refused by Execute", "[delegate]")
{
	FOnAmount Delegate;
	CHECK_FALSE(Delegate.ExecuteIfBound(1));
	CHECK_FALSE(Delegate.GetHandle().IsValid());
	CHECK_CONTAINS(FatalErrorOf([&] { Delegate.Execute(1); }), "ExecuteIfBound");
	CHECK_CONTAINS(FatalErrorOf([&] { Delegate.BindRaw(static_cast<FTally*>(nullptr), &FTally::Add); }), "null object");
}

TEST_CASE("A shared binding ends with its object and does not keep it alive", "[delegate]")
{
	TSharedPtr<FTally> Tally = MakeShared<FTally>();
	const FOnAmount ByRef = FOnAmount::CreateSP(Tally.ToSharedRef(), &FTally::Add);
	const FOnAmount ByThis = FOnAmount::CreateSP(Tally.Get(), &FTally::Add, 2);
	const FOnAmount ByLambda =
		FOnAmount::CreateSPLambda(Tally, [Raw = Tally.Get()](int32 Amount) { Raw->Add(Amount); });
	for (const FOnAmount& Delegate : {ByRef, ByThis, ByLambda})
	{
		CHECK(Delegate.IsBoundToObject(Tally.Get()));
		CHECK(Delegate.ExecuteIfBound(1));
	}
	CHECK(Tally->Total == 4);

	Tally.Reset();
	for (const FOnAmount& Delegate : {ByRef, ByThis, ByLambda})
	{
		CHECK_FALSE(Delegate.ExecuteIfBound(1));
	}
}

TEST_CASE("Object bindings end when the object is collected", "[delegate]")
{
	FPretendObject Object;
	FOnAmounts Event;
	Event.AddUObject(&Object, &FPretendObject::Add);
	Event.AddUFunction(&Object, "Heal", 10);
	Event.AddWeakLambda(&Object, [&Object](int32 Amount) { Object.Add(Amount * 100); });
	Event.Broadcast(1);
	CHECK(Object.LastName == FName("Heal"));
	CHECK(FComputeAmount::CreateUObject(&AsConst(Object), &FPretendObject::Read).Execute(0) == 112);
	CHECK(FComputeAmount::CreateUFunction(&Object, "Heal").Execute(8) == 120);

	Object.bCollected = true;
	Event.Broadcast(1);
	CHECK(Object.Total == 120);
	CHECK_FALSE(Event.IsBound());
}

TEST_CASE("A copy of a delegate has its own state", "[delegate]")
{
	FComputeAmount Original = FComputeAmount::CreateLambda([Sum = 0](int32 Amount) mutable { return Sum += Amount; });
	Original.Execute(1);
	const FComputeAmount Copy = Original;
	CHECK(Original.Execute(10) == 11);
	Original.Unbind();
	CHECK(Copy.Execute(100) == 101);
}

TEST_CASE("A delegate may rebind itself while it runs", "[delegate]")
{
	std::string Log;
	FSimpleDelegate Delegate;
	Delegate.BindLambda(
		[&, Text = std::string(40, 'a')]
		{
			Delegate.BindLambda([&Log] { Log += 'b'; });
			Log += Text;
		});
	Delegate.Execute();
	Delegate.Execute();
	CHECK(Log == std::string(40, 'a') + 'b');
}

TEST_CASE("Each listener gets its own copy of a value, and the same reference", "[delegate]")
{
	FOnRenamed Event;
	const auto Consume = [](std::string Name, std::string& OutLog) { OutLog += std::string(MoveTemp(Name)); };
	Event.AddLambda(Consume);
	Event.Add(FOnRenamed::FDelegate::CreateLambda(Consume));
	CHECK_FALSE(Event.Add({}).IsValid());
	std::string Log;
	FOnRenamed(Event).Broadcast("ab", Log);
	CHECK(Log == "abab");
}

TEST_CASE("Listeners are removed by handle or by object", "[delegate]")
{
	FTally First;
	FTally Second;
	FOnAmounts Event;
	Event.AddRaw(&First, &FTally::Add);
	Event.AddRaw(&First, &FTally::Add, 2);
	const FDelegateHandle Handle = Event.AddRaw(&Second, &FTally::Add);
	Event.AddLambda([&Second](int32) { Second.Add(100); });

	CHECK(Event.RemoveAll(nullptr) == 0);
	CHECK(Event.RemoveAll(&First) == 2);
	CHECK_FALSE(Event.IsBoundToObject(&First));
	CHECK(Event.IsBoundToObject(&Second));
	CHECK(Event.Remove(Handle));
	CHECK_FALSE(Event.Remove(Handle));
	Event.Broadcast(1);
	CHECK(First.Total == 0);
	CHECK(Second.Total == 100);
}

TEST_CASE("During a broadcast, a removed listener is skipped and an added one waits", "[delegate]")
{
	std::string Log;
	FSimpleMulticastDelegate Event;
	FDelegateHandle Self;
	FDelegateHandle Victim;
	Self = Event.AddLambda(
		[&]
		{
			Event.Remove(Self);
			Event.Remove(Victim);
			for (int32 Count = 0; Count < 5; ++Count)
			{
				Event.AddLambda([&Log] { Log += 'n'; });
			}
			Log += 'a';
		});
	Victim = Event.AddLambda([&Log] { Log += 'v'; });
	Event.AddLambda([&Log] { Log += 'z'; });

	Event.Broadcast();
	CHECK(Log == "az");
	Event.Broadcast();
	CHECK(Log == "azznnnnn");
}

TEST_CASE("A listener may broadcast again, or destroy the delegate", "[delegate]")
{
	TArray<int32> Seen;
	TUniquePtr<FOnAmounts> Event = MakeUnique<FOnAmounts>();
	Event->AddLambda(
		[&](int32 Depth)
		{
			Depth < 2 ? Event->Broadcast(Depth + 1) : Event.Reset();
			Seen.Add(Depth);
		});
	Event->AddLambda([&Seen](int32) { Seen.Add(-1); });
	Event->Broadcast(0);
	CHECK(Seen == TArray<int32>{2, 1, 0});
}

TEST_CASE("Listeners whose objects have died do not pile up", "[delegate]")
{
	const TSharedRef<int32> Payload = MakeShared<int32>();
	FSimpleMulticastDelegate Event;
	for (int32 Count = 0; Count < 1000; ++Count)
	{
		Event.AddSPLambda(MakeShared<FTally>(), [Payload] {});
	}
	CHECK(Payload.GetSharedReferenceCount() < 20);
}

TEST_CASE("A multicast delegate or an event can be initialized with braces", "[delegate]")
{
	DECLARE_EVENT(FOwner, FBracedEvent);
	const FSimpleMulticastDelegate Delegate{};
	const FBracedEvent Event{};
	CHECK_FALSE((Delegate.IsBound() || Event.IsBound()));
}

TEST_CASE("A multicast delegate is copied and moved with its listeners", "[delegates]")
{
	int32 Sum = 0;
	TMulticastDelegate<void(int32)> First;
	TMulticastDelegate<void(int32)> Second;
	const FDelegateHandle Handle = First.AddLambda([&](int32 Amount) { Sum += Amount; });
	Second.AddLambda([&](int32) { Sum = -1000; });

	Second = First;
	TMulticastDelegate<void(int32)> Third = MoveTemp(First);
	Second.Broadcast(1);
	Third.Broadcast(10);
	CHECK(Third.Remove(Handle));
	Third.Broadcast(100);

	CHECK(Sum == 11);
	CHECK(Second.IsBound());
}
