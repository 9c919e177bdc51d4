"""The works that the sentences of the methods cite."""

import re

_WORKS = """\
An, J., Kwak, H. and Ahn, Y.-Y. (2018). SemAxis: A lightweight framework to characterize domain-specific word \
semantics beyond sentiment. Proceedings of ACL 2018, 2450–2461.
Anderson, M. J. (2001). A new method for non-parametric multivariate analysis of variance. Austral Ecology 26, 32–46.
Armitage, P. (1955). Tests for linear trends in proportions and frequencies. Biometrics 11, 375–386.
Balzer, M. and Deussen, O. (2005). Voronoi treemaps. IEEE Symposium on Information Visualization.
Blondel, V. D., Guillaume, J.-L., Lambiotte, R. and Lefebvre, E. (2008). Fast unfolding of communities in large \
networks. Journal of Statistical Mechanics: Theory and Experiment, P10008.
Church, K. W. and Hanks, P. (1990). Word association norms, mutual information, and lexicography. Computational \
Linguistics 16, 22–29.
Deerwester, S., Dumais, S. T., Furnas, G. W., Landauer, T. K. and Harshman, R. (1990). Indexing by latent semantic \
analysis. Journal of the American Society for Information Science 41, 391–407.
Dhillon, I. S. and Modha, D. S. (2001). Concept decompositions for large sparse text data using clustering. Machine \
Learning 42, 143–175.
Dumais, S. T. (1991). Improving the retrieval of information from external sources. Behavior Research Methods, \
Instruments, & Computers 23, 229–236.
Dunning, T. (1993). Accurate methods for the statistics of surprise and coincidence. Computational Linguistics \
19, 61–74.
Fred, A. L. N. and Jain, A. K. (2005). Combining multiple clusterings using evidence accumulation. IEEE Transactions \
on Pattern Analysis and Machine Intelligence 27, 835–850.
Gansner, E. R., Koren, Y. and North, S. (2004). Graph drawing by stress majorization. Graph Drawing 2004, 239–250.
Greenacre, M. (2007). Correspondence Analysis in Practice, 2nd edition. Chapman & Hall/CRC.
Hardie, A. (2014). Log Ratio – an informal introduction. ESRC Centre for Corpus Approaches to Social Science, \
Lancaster University.
Khodak, M., Saunshi, N., Liang, Y., Ma, T., Stewart, B. and Arora, S. (2018). A la carte embedding: Cheap but \
effective induction of semantic feature vectors. Proceedings of ACL 2018, 12–22.
Levy, O. and Goldberg, Y. (2014). Linguistic regularities in sparse and explicit word representations. Proceedings of \
CoNLL 2014, 171–180.
Liu, H., Liu, T., Wu, J., Tao, D. and Fu, Y. (2015). Spectral ensemble clustering. Proceedings of KDD 2015.
Mikolov, T., Sutskever, I., Chen, K., Corrado, G. and Dean, J. (2013). Distributed representations of words and \
phrases and their compositionality. Advances in Neural Information Processing Systems 26, 3111–3119.
Nigam, K., McCallum, A. K., Thrun, S. and Mitchell, T. (2000). Text classification from labeled and unlabeled \
documents using EM. Machine Learning 39, 103–134.
Rayson, P. and Garside, R. (2000). Comparing corpora using frequency profiling. Proceedings of the Workshop on \
Comparing Corpora, 1–6.
Rychlý, P. (2008). A lexicographer-friendly association score. Proceedings of RASLAN 2008, 6–9.
Schütze, H. (1993). Part-of-speech induction from scratch. Proceedings of ACL 1993.
Spärck Jones, K. (1972). A statistical interpretation of term specificity and its application in retrieval. Journal \
of Documentation 28, 11–21.
Takaoka, K., Hisamoto, S., Kawahara, N., Sakamoto, M., Uchida, Y. and Matsumoto, Y. (2018). Sudachi: A Japanese \
tokenizer for business. Proceedings of LREC 2018.
van der Maaten, L. and Hinton, G. (2008). Visualizing data using t-SNE. Journal of Machine Learning Research 9, \
2579–2605.
Westfall, P. H. and Young, S. S. (1993). Resampling-Based Multiple Testing: Examples and Methods for p-Value \
Adjustment. Wiley.
""".splitlines()


def works_cited(text: str) -> list[str]:
    """A work is cited by its first author's surname and its year, whatever the language has between the two."""
    return [work for work in _WORKS if re.search(_citation(work), text)]


def _citation(work: str) -> str:
    surname, year = work.partition(",")[0], work.partition(" (")[2][:4]
    return rf"(?<![A-Za-z]){re.escape(surname)}(?![a-z])[^\d;；]{{0,30}}{year}"
