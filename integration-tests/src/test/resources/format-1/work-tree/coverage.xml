<coverage/>
