#include "Serialization/ArchiveProxy.h"

#include "Serialization/NameAsStringProxyArchive.h"

FArchiveProxy::FArchiveProxy(FArchive& InInnerArchive)
	: InnerArchive(InInnerArchive)
{
	WrapArchive(InnerArchive);
}

FArchiveProxy::~FArchiveProxy() = default;

FArchive& FNameAsStringProxyArchive::operator<<(FName& Value)
{
	return FArchive::operator<<(Value); // NOLINT(bugprone-parent-virtual-call): the proxy would pass it inward.
}
