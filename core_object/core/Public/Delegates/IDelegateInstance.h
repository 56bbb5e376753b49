#pragma once

#include "Templates/TypeHash.h"

/** Names one binding of a delegate, so that it can be removed. No two bindings ever get the same one. */
class FDelegateHandle
{
public:
	enum EGenerateNewHandleType
	{
		GenerateNewHandle
	};

	constexpr FDelegateHandle() = default;
	CORE_API explicit FDelegateHandle(EGenerateNewHandleType);

	/** Whether it was ever given out, not whether its binding still exists. */
	[[nodiscard]] bool IsValid() const { return Id != 0; }
	void Reset() { Id = 0; }

	bool operator==(const FDelegateHandle&) const = default;
	friend uint32 GetTypeHash(FDelegateHandle Handle) { return GetTypeHash(Handle.Id); }

private:
	uint64 Id = 0;
};
