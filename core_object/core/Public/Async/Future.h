#pragma once

#include "Async/GraphEvent.h"
#include "Misc/DateTime.h"
#include "Misc/Optional.h"

template <class T>
class TFuture;
template <class T>
class TPromise;

namespace ZConstruct::Detail
{
/** Lets void and references be stored like other results. */
template <class T>
struct TResultBox
{
	template <class... ArgTypes>
	explicit TResultBox(EInPlace, ArgTypes&&... Args)
		: Value(Forward<ArgTypes>(Args)...)
	{
	}

	T Value;
};

template <>
struct TResultBox<void>
{
	explicit TResultBox(EInPlace) {}
};

/** An event that is complete with no result had a promise that was destroyed unkept. */
template <class T>
struct TResultEvent : FGraphEvent
{
	template <class FunctionType>
	void StoreResultOf(FunctionType&& Function)
	{
		if constexpr (std::is_void_v<T>)
		{
			Function();
			Result.Emplace(InPlace);
		}
		else
		{
			Result.Emplace(InPlace, Function());
		}
	}

	std::add_lvalue_reference_t<T> GetResult()
	{
		checkf(Result.IsSet(), TEXT("A future has no value, because its promise was destroyed before SetValue"));
		if constexpr (!std::is_void_v<T>)
		{
			return Result->Value;
		}
	}

	TOptional<TResultBox<T>> Result;
};

template <class T>
class TFutureBase
{
public:
	[[nodiscard]] bool IsValid() const { return State.IsValid(); }
	[[nodiscard]] bool IsReady() const { return State && State->IsComplete(); }

	/** These do not run the game thread's tasks. They return whether the value is there. */
	void Wait() const { WaitFor(FTimespan::MaxValue()); }
	bool WaitFor(const FTimespan& Duration) const { return State && State->WaitFor(Duration, false); }
	bool WaitUntil(const FDateTime& UtcTime) const { return WaitFor(UtcTime - FDateTime::UtcNow()); }

	/** Waits for the value. */
	std::add_lvalue_reference_t<const T> Get() const { return Await(); }

protected:
	std::add_lvalue_reference_t<T> Await() const
	{
		RequireValid();
		Wait();
		return State->GetResult();
	}
	void RequireValid() const
	{
		checkf(State, TEXT("The future is empty: it has no promise, or Then, Next, Share or Consume has used it up"));
	}

	TRefCountPtr<TResultEvent<T>> State;
};
}

/** A future that may be copied. */
template <class T>
class TSharedFuture : public ZConstruct::Detail::TFutureBase<T>
{
public:
	TSharedFuture() = default;
	TSharedFuture(TFuture<T>&& Future) { this->State = MoveTemp(Future.State); }
};

/** A value that a promise or an Async call gives later. */
template <class T>
class TFuture : public ZConstruct::Detail::TFutureBase<T>
{
public:
	TFuture() = default;
	TFuture(TFuture&&) noexcept = default;
	TFuture& operator=(TFuture&&) noexcept = default;

	std::add_lvalue_reference_t<T> GetMutable() { return this->Await(); }
	void Reset() { this->State.SafeRelease(); }

	// Each of the rest leaves this future empty.
	[[nodiscard]] TSharedFuture<T> Share() { return MoveTemp(*this); }

	T Consume()
	{
		const TFuture Own = MoveTemp(*this);
		return static_cast<std::add_rvalue_reference_t<T>>(Own.Await());
	}

	/** Passes the ready future to a function, on the thread that sets the value or at once, and gives its result. */
	template <class FunctionType>
	auto Then(FunctionType Function)
	{
		this->RequireValid();
		TPromise<decltype(Function(MoveTemp(*this)))> Promise;
		auto Following = Promise.GetFuture();
		const FGraphEventRef Event = this->State;
		Event->WhenComplete(
			[Kept = MoveTemp(Promise), Body = MoveTemp(Function), Self = MoveTemp(*this)]() mutable
			{
				if (Self.State->Result.IsSet())
				{
					Kept.SetResultOf([&]() -> decltype(auto) { return Body(MoveTemp(Self)); });
				}
			});
		return Following;
	}

	/** As Then, but passes the value. For a void future, the function takes nothing or an int. */
	template <class FunctionType>
	auto Next(FunctionType Function)
	{
		return Then(
			[Body = MoveTemp(Function)](TFuture Self) mutable
			{
				if constexpr (!std::is_void_v<T>)
				{
					return Body(Self.Consume());
				}
				else if constexpr (std::is_invocable_v<FunctionType&>)
				{
					return Body();
				}
				else
				{
					return Body(0);
				}
			});
	}

private:
	friend class TPromise<T>;
	friend class TSharedFuture<T>;
};

/**
 * The giving end of a future. If it is destroyed with no value, waits end, Then does not run, and Get fails a check.
 */
template <class T>
class TPromise
{
public:
	TPromise() = default;
	explicit TPromise(TUniqueFunction<void()> CompletionCallback)
	{
		CompletionCallback ? State->WhenComplete(MoveTemp(CompletionCallback)) : void();
	}
	TPromise(TPromise&&) noexcept = default;
	TPromise& operator=(TPromise Other) noexcept
	{
		State.Swap(Other.State);
		Swap(bGaveFuture, Other.bGaveFuture);
		return *this;
	}
	~TPromise() { State ? State->DispatchSubsequents() : void(); }

	[[nodiscard]] TFuture<T> GetFuture()
	{
		checkf(State && !bGaveFuture, TEXT("A promise has only one future. Use Share to copy it"));
		bGaveFuture = true;
		TFuture<T> Future;
		Future.State = State;
		return Future;
	}

	template <class... ArgTypes>
	void EmplaceValue(ArgTypes&&... Args)
	{
		RequireUnkept();
		State->Result.Emplace(InPlace, Forward<ArgTypes>(Args)...);
		State->DispatchSubsequents();
	}
	void SetValue()
		requires std::is_void_v<T>
	{
		EmplaceValue();
	}
	template <class ValueType = T>
	void SetValue(ValueType&& Value)
	{
		EmplaceValue(Forward<ValueType>(Value));
	}

	/** Sets the value to what a function returns, which may be void. */
	template <class FunctionType>
	void SetResultOf(FunctionType&& Function)
	{
		RequireUnkept();
		State->StoreResultOf(Function);
		State->DispatchSubsequents();
	}

private:
	void RequireUnkept() const
	{
		checkf(State && !State->IsComplete(), TEXT("A promise is given a second value, or has been moved from"));
	}

	TRefCountPtr<ZConstruct::Detail::TResultEvent<T>> State = new ZConstruct::Detail::TResultEvent<T>;
	bool bGaveFuture = false;
};

template <class T, class... ArgTypes>
[[nodiscard]] TPromise<T> MakeFulfilledPromise(ArgTypes&&... Args)
{
	TPromise<T> Promise;
	Promise.EmplaceValue(Forward<ArgTypes>(Args)...);
	return Promise;
}
