#pragma once

#include "Serialization/ArchiveProxy.h"

/** Stores names as strings, whatever the inner archive would do with them. */
struct CORE_API FNameAsStringProxyArchive : public FArchiveProxy
{
	using FArchiveProxy::FArchiveProxy;
	using FArchiveProxy::operator<<;

	FArchive& operator<<(FName& Value) override;
};
