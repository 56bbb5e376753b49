#include "Transport/Transport.h"

#if !ZC_WITH_ENET
namespace ZConstruct::Detail
{
static FStatus LackOfEnet()
{
	return FStatus::Error(
		"this build of ZConstruct has no network, since ENet was not found. Install libenet-dev and build it again");
}

TResult<TUniquePtr<ITransport>> ITransport::Listen(const FString& /*Address*/, int32 /*Port*/, int32 /*MaxPeers*/)
{
	return LackOfEnet();
}

TResult<TUniquePtr<ITransport>> ITransport::Connect(const FString& /*Host*/, int32 /*Port*/)
{
	return LackOfEnet();
}
}
#endif
