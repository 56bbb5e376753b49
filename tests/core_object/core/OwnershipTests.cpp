#include "Containers/Map.h"
#include "FatalError.h"
#include "Misc/Optional.h"
#include "Templates/Function.h"
#include "Templates/SharedPointer.h"
#include "TrackedElement.h"

#include <thread>

namespace
{
struct FSharedBase : TSharedFromThis<FSharedBase>
{
	FTracked Item = 5;
};

struct FPadding
{
	int64 Unused = 0;
};

struct FSharedDerived : FPadding, FSharedBase
{
	TSharedRef<FSharedDerived> GetSelf() { return SharedThis(this); }

	FTracked Extra;
};

struct FChainLink
{
	FTracked Item;
	TUniquePtr<FChainLink> Next;
};

int32 Triple(int32 Value)
{
	return Value * 3;
}
}

TEST_CASE_METHOD(FTrackedFixture, "A unique pointer destroys its object once, even when assigned from it", "[pointer]")
{
	TUniquePtr<FChainLink> Head = MakeUnique<FChainLink>(1, MakeUnique<FChainLink>(2, nullptr));
	Head = MoveTemp(Head->Next);
	CHECK(Head->Item.Value == 2);
	CHECK(FTracked::NumAlive == 1);
	Head = nullptr;
	CHECK_CONTAINS(FatalErrorOf([&] { Head->Item.Read(); }), "null TUniquePtr");
	CHECK(MakeUnique<FTracked[]>(3)[2].Value == 0);
	static_assert(sizeof(Head) == sizeof(void*));
}

TEST_CASE_METHOD(
	FTrackedFixture, "A shared object lives until its last owner goes, and dies as its own type", "[pointer]")
{
	TSharedPtr<FSharedBase> Base = MakeShared<FSharedDerived>();
	const TWeakPtr<const FSharedBase> Weak = Base;
	TSharedPtr<FSharedDerived> Derived = StaticCastSharedPtr<FSharedDerived>(Base);
	TSharedPtr<FTracked> Part(Base, &Base->Item);
	CHECK(Base.GetSharedReferenceCount() == 3);
	CHECK((Derived->GetSelf() == Derived && Base->AsShared() == Derived && Weak == Base));

	const TSet<TWeakPtr<const FSharedBase>> Watchers = {Weak};
	Base = nullptr;
	Derived.Reset();
	CHECK(Weak.Pin()->Item.Value == 5);
	Part.Reset();
	CHECK_FALSE(Weak.Pin().IsValid());
	CHECK(FTracked::NumAlive == 0);
	CHECK(Watchers.Contains(Weak));
}

TEST_CASE_METHOD(FTrackedFixture, "MakeShareable adopts an object with its deleter", "[pointer]")
{
	FSharedDerived Local;
	int32 NumDeleted = 0;
	CHECK_CONTAINS(FatalErrorOf([&] { (void)Local.AsShared(); }), "No shared pointer owns this object");
	{
		const TSharedRef<FSharedBase> Shared = MakeShareable(&Local, [&NumDeleted](FSharedDerived*) { ++NumDeleted; });
		CHECK(Local.DoesSharedInstanceExist());
		CHECK_FALSE(FSharedDerived(Local).DoesSharedInstanceExist());
	}
	CHECK(NumDeleted == 1);
	CHECK(TSharedPtr<FSharedBase>(new FSharedDerived)->AsWeak().IsValid());
	CHECK_CONTAINS(FatalErrorOf([] { (void)TSharedPtr<int32>().ToSharedRef(); }), "cannot be null");
}

TEST_CASE("Shared counts stay right across threads", "[pointer]")
{
	const TSharedRef<int32> Shared = MakeShared<int32>(1);
	const auto Churn = [&Shared]
	{
		for (int32 Count = 0; Count < 20000; ++Count)
		{
			const TSharedPtr<int32> Pinned = Shared.ToWeakPtr().Pin();
		}
	};
	std::thread Other(Churn);
	Churn();
	Other.join();
	CHECK(Shared.IsUnique());
}

TEST_CASE_METHOD(FTrackedFixture, "A TFunction owns a copy of its callable, small or large", "[function]")
{
	TFunction<int32(int32)> Small = [Sum = 0](int32 Value) mutable { return Sum += Value; };
	TFunction<int32(int32)> Large = [Sum = FTracked()](int32 Value) mutable { return Sum.Value += Value; };
	Small(1);
	Large(2);
	const TArray<TFunction<int32(int32)>> Copies = {Small, Large, &Triple};
	Small = Large;
	Large = nullptr;
	CHECK(Small(10) == 12);
	CHECK(Copies[0](10) + Copies[1](10) + Copies[2](10) == 53);
	CHECK_CONTAINS(FatalErrorOf([&] { Large(0); }), "not set");
	CHECK_FALSE(TUniqueFunction<int32(int32)>(Large).IsSet());
	CHECK(TFunction<int32(const FTracked*)>(&FTracked::Read)(MakeUnique<FTracked>(4).Get()) == 4);
}

TEST_CASE("A TUniqueFunction holds what cannot be copied, and a TFunctionRef copies nothing", "[function]")
{
	TUniqueFunction<int32()> Next = [Count = MakeUnique<int32>(0)] { return ++*Count; };
	const TUniqueFunction<int32()> Moved = MoveTemp(Next);
	const TFunctionRef<int32()> Ref = Moved;
	Ref();
	CHECK(Moved() == 2);
	const TFunctionRef<int32(int32)> Plain = &Triple;
	CHECK(Plain(2) == 6);
	static_assert(!std::is_copy_constructible_v<TUniqueFunction<void()>>);
}

TEST_CASE_METHOD(FTrackedFixture, "An optional constructs and destroys its value as it is set and unset", "[optional]")
{
	TOptional<FTracked> Maybe;
	CHECK(Maybe.Get(7).Value == 7);
	CHECK_CONTAINS(FatalErrorOf([&] { Maybe->Read(); }), "not set");
	Maybe = 3;
	Maybe = *Maybe;
	const TOptional<FTracked> Copy = Maybe;
	CHECK((Copy == Maybe && Copy == FTracked(3)));
	Maybe.Emplace(4);
	CHECK((Copy != Maybe));
	Maybe = NullOpt;
	CHECK(FTracked::NumAlive == 1);

	Maybe = 1;
	Maybe = {};
	TOptional<int32> Number = 1;
	Number = {};
	CHECK_FALSE((Maybe.IsSet() || Number.IsSet()));
	static_assert(!std::is_copy_constructible_v<TOptional<TUniquePtr<int32>>>);
}

TEST_CASE("An optional is its value and then a flag", "[optional]")
{
	const TOptional<int32> Number = 9;
	CHECK(static_cast<const void*>(Number.GetPtrOrNull()) == &Number);
	CHECK(reinterpret_cast<const uint8*>(&Number)[sizeof(int32)] == 1);
}
