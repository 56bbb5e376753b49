#pragma once

#include "Containers/ElementLayout.h"
#include "Misc/AssertionMacros.h"
#include "Templates/Invoke.h"

template <class Signature>
class TFunctionRef;
template <class Signature>
class TFunction;
template <class Signature>
class TUniqueFunction;

namespace ZConstruct::Detail
{
template <class Callable, class Ret, class... Params>
concept CCallableAs = std::is_invocable_r_v<Ret, std::decay_t<Callable>&, Params...>;

template <class Callable, class Self>
concept CNotSelf = !std::is_same_v<std::remove_cvref_t<Callable>, Self>;

template <class T>
inline constexpr bool bIsNullableCallable = std::is_pointer_v<T> || std::is_member_pointer_v<T>;
template <class Signature>
inline constexpr bool bIsNullableCallable<TFunction<Signature>> = true;
template <class Signature>
inline constexpr bool bIsNullableCallable<TUniqueFunction<Signature>> = true;

/** Owns a callable of any type. One that is small and plain lives inside; so the bytes may always be relocated. */
class FCallableStorage
{
public:
	FCallableStorage() = default;
	FCallableStorage(const FCallableStorage& Other)
		: State(Other.State)
	{
		if (State.Owner)
		{
			State.Heap = State.Owner->Clone(State.Heap);
		}
	}
	FCallableStorage(FCallableStorage&& Other) noexcept
		: State(Other.State)
	{
		Other.State = {};
	}

	FCallableStorage& operator=(FCallableStorage Other) noexcept
	{
		::Swap(State, Other.State);
		return *this;
	}

	~FCallableStorage()
	{
		if (State.Owner)
		{
			State.Owner->Delete(State.Heap);
		}
	}

	[[nodiscard]] bool IsSet() const { return State.Call != nullptr; }
	explicit operator bool() const { return IsSet(); }
	bool operator==(std::nullptr_t) const { return !IsSet(); }
	void Reset() { *this = FCallableStorage(); }

protected:
	template <bool bCopyable, class Ret, class... Params, class Callable>
	void Store(Callable&& Function)
	{
		using FStored = std::decay_t<Callable>;
		if constexpr (bIsNullableCallable<std::remove_cvref_t<Callable>>)
		{
			if (!Function)
			{
				return;
			}
		}
		if constexpr (bFitsInline<FStored>)
		{
			::new (static_cast<void*>(State.Inline)) FStored(Forward<Callable>(Function));
		}
		else
		{
			State.Heap = new FStored(Forward<Callable>(Function));
			State.Owner = &HeapOwner<FStored, bCopyable>;
		}
		State.Call = reinterpret_cast<void (*)()>(&CallStored<FStored, Ret, Params...>);
	}

	template <class Ret, class... Params>
	Ret Call(Params&&... Args) const
	{
		checkf(IsSet(), TEXT("Called a TFunction that is not set"));
		return reinterpret_cast<Ret (*)(FState&, Params&&...)>(State.Call)(State, static_cast<Params&&>(Args)...);
	}

private:
	struct FHeapOwner
	{
		void* (*Clone)(void* Callable);
		void (*Delete)(void* Callable);
	};

	struct FState
	{
		void (*Call)() = nullptr;
		const FHeapOwner* Owner = nullptr;
		union
		{
			void* Heap;
			uint8 Inline[3 * sizeof(void*)] = {};
		};
	};

	template <class T>
	static constexpr bool bFitsInline =
		__is_trivially_copyable(T) && sizeof(T) <= sizeof(FState::Inline) && alignof(T) <= alignof(void*);

	template <class T, bool bCopyable>
	static void* CloneStored([[maybe_unused]] void* Callable)
	{
		if constexpr (bCopyable)
		{
			static_assert(__is_constructible(T, const T&), "TFunction copies what it holds: use TUniqueFunction");
			return new T(*static_cast<const T*>(Callable));
		}
		else
		{
			return nullptr;
		}
	}

	template <class T>
	static void DeleteStored(void* Callable)
	{
		delete static_cast<T*>(Callable);
	}

	template <class T, bool bCopyable>
	static constexpr FHeapOwner HeapOwner = {&CloneStored<T, bCopyable>, &DeleteStored<T>};

	template <class T, class Ret, class... Params>
	static Ret CallStored(FState& Stored, Params&&... Args)
	{
		T& Function = *static_cast<T*>(bFitsInline<T> ? Stored.Inline : Stored.Heap);
		return static_cast<Ret>(::Invoke(Function, static_cast<Params&&>(Args)...));
	}

	mutable FState State;
};
}

/** Refers to a callable without owning it and never allocates. Use it for a parameter that is not kept. */
template <class Ret, class... Params>
class TFunctionRef<Ret(Params...)>
{
public:
	template <class Callable>
		requires ZConstruct::Detail::CNotSelf<Callable, TFunctionRef>
		&& ZConstruct::Detail::CCallableAs<Callable, Ret, Params...>
	TFunctionRef(Callable&& Function)
	{
		// A function's address is kept by value: a pointer to it is often a temporary.
		using FDecayed = std::decay_t<Callable>;
		if constexpr (std::is_pointer_v<FDecayed>)
		{
			Target = reinterpret_cast<UPTRINT>(FDecayed(Function));
			Call = &CallTarget<FDecayed>;
		}
		else
		{
			Target = reinterpret_cast<UPTRINT>(__builtin_addressof(Function));
			Call = &CallTarget<std::remove_reference_t<Callable>*>;
		}
	}

	Ret operator()(Params... Args) const { return Call(Target, static_cast<Params&&>(Args)...); }

private:
	template <class Pointer>
	static Ret CallTarget(UPTRINT Address, Params&&... Args)
	{
		return static_cast<Ret>(::Invoke(*reinterpret_cast<Pointer>(Address), static_cast<Params&&>(Args)...));
	}

	UPTRINT Target;
	Ret (*Call)(UPTRINT, Params&&...);
};

/** Owns a copyable callable, or nothing: `TFunction<int32(int32)> Twice = [](int32 X) { return X * 2; };` */
template <class Ret, class... Params>
class TFunction<Ret(Params...)> : public ZConstruct::Detail::FCallableStorage
{
public:
	TFunction(std::nullptr_t = nullptr) {}

	template <class Callable>
		requires ZConstruct::Detail::CNotSelf<Callable, TFunction>
		&& ZConstruct::Detail::CCallableAs<Callable, Ret, Params...>
	TFunction(Callable&& Function)
	{
		Store<true, Ret, Params...>(Forward<Callable>(Function));
	}

	Ret operator()(Params... Args) const { return Call<Ret, Params...>(static_cast<Params&&>(Args)...); }
};

/** As TFunction, but it can only be moved, so the callable need not be copyable. */
template <class Ret, class... Params>
class TUniqueFunction<Ret(Params...)> : public ZConstruct::Detail::FCallableStorage
{
public:
	TUniqueFunction(std::nullptr_t = nullptr) {}
	TUniqueFunction(TUniqueFunction&&) noexcept = default;
	TUniqueFunction& operator=(TUniqueFunction&&) noexcept = default;

	template <class Callable>
		requires ZConstruct::Detail::CNotSelf<Callable, TUniqueFunction>
		&& ZConstruct::Detail::CCallableAs<Callable, Ret, Params...>
	TUniqueFunction(Callable&& Function)
	{
		Store<false, Ret, Params...>(Forward<Callable>(Function));
	}

	Ret operator()(Params... Args) const { return Call<Ret, Params...>(static_cast<Params&&>(Args)...); }
};

template <class Signature>
struct TIsTriviallyRelocatable<TFunction<Signature>>
{
	static constexpr bool Value = true;
};

template <class Signature>
struct TIsTriviallyRelocatable<TUniqueFunction<Signature>>
{
	static constexpr bool Value = true;
};
