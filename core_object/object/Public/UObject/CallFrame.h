#pragma once

#include "Misc/Result.h"
#include "UObject/CppType.h"

#include <utility>

// How delegates and function handles call a UFUNCTION from a C++ signature. Nothing here is for users.

namespace ZConstruct::Detail
{
template <class T>
concept COutParameter = std::is_lvalue_reference_v<T> && !std::is_const_v<std::remove_reference_t<T>>;

struct FCppParameter
{
	const FCppType* Type = nullptr;
	bool bOut = false;
};

struct FCppSignature
{
	const FCppType* Return = nullptr; // Null for void.
	const FCppParameter* Parameters = nullptr;
	int32 NumParameters = 0;
};

/** Whether Function can run on the frame of this signature. If not, the error shows both signatures. */
COREUOBJECT_API FStatus CheckSignature(const UFunction* Function, const FCppSignature& Signature);

/** Where a plain struct of these members would put each. */
template <class... TMembers>
struct TStructLayout
{
	constexpr TStructLayout()
	{
		SIZE_T* Offset = Offsets;
		((Size = *Offset++ = (Size + alignof(TMembers) - 1) & -alignof(TMembers), Size += sizeof(TMembers)), ...);
		((Alignment = alignof(TMembers) > Alignment ? alignof(TMembers) : Alignment), ...);
		Size = (Size + Alignment - 1) & -Alignment;
	}

	SIZE_T Offsets[sizeof...(TMembers)] = {};
	SIZE_T Size = 0;
	SIZE_T Alignment = 1;
};

template <class TIndices, class TReturn, class... TParameters>
class TIndexedCallFrame;

template <SIZE_T... Indices, class TReturn, class... TParameters>
class TIndexedCallFrame<std::index_sequence<Indices...>, TReturn, TParameters...>
{
	template <class T>
	using THeld = std::remove_cvref_t<T>;
	using FReturnSlot = std::conditional_t<std::is_void_v<TReturn>, char, THeld<TReturn>>;

	static constexpr TStructLayout<THeld<TParameters>..., FReturnSlot> Layout{};
	static constexpr SIZE_T ReturnIndex = sizeof...(TParameters);
	static constexpr FCppParameter Parameters[] = {{&CppTypeOf<TParameters>, COutParameter<TParameters>}..., {}};

public:
	static constexpr FCppSignature Signature{
		std::is_void_v<TReturn> ? nullptr : &CppTypeOf<FReturnSlot>, Parameters, sizeof...(TParameters)};

	UE_NONCOPYABLE(TIndexedCallFrame)

	FORCEINLINE explicit TIndexedCallFrame(TParameters&&... Arguments)
	{
		(::new (Address(Indices)) THeld<TParameters>(static_cast<TParameters&&>(Arguments)), ...);
		::new (Address(ReturnIndex)) FReturnSlot();
	}

	FORCEINLINE ~TIndexedCallFrame()
	{
		(Destroy(At<THeld<TParameters>>(Indices)), ...);
		Destroy(At<FReturnSlot>(ReturnIndex));
	}

	void* GetData() { return Bytes; }

	/** Hands the out parameters back to the caller's variables, and gives up the return value. */
	FORCEINLINE THeld<TReturn> Finish(TParameters&... Arguments)
	{
		(HandBack<TParameters>(Arguments, Indices), ...);
		if constexpr (!std::is_void_v<TReturn>)
		{
			return static_cast<FReturnSlot&&>(At<FReturnSlot>(ReturnIndex));
		}
	}

private:
	FORCEINLINE void* Address(SIZE_T Index) { return Bytes + Layout.Offsets[Index]; }

	template <class T>
	FORCEINLINE T& At(SIZE_T Index)
	{
		return *std::launder(static_cast<T*>(Address(Index)));
	}

	template <class T>
	static void Destroy(T& Value)
	{
		Value.~T();
	}

	template <class T>
	FORCEINLINE void HandBack([[maybe_unused]] T& Argument, [[maybe_unused]] SIZE_T Index)
	{
		if constexpr (COutParameter<T>)
		{
			Argument = static_cast<THeld<T>&&>(At<THeld<T>>(Index));
		}
	}

	alignas(Layout.Alignment) unsigned char Bytes[Layout.Size];
};

/** The frame that ProcessEvent takes: the parameters by value, then the return value. */
template <class TReturn, class... TParameters>
using TCallFrame = TIndexedCallFrame<std::index_sequence_for<TParameters...>, TReturn, TParameters...>;
}
