# Model-written; not reviewed by a clinician.
megaviscera:
  name: Megaoesophagus or apical aneurysm
  kind: test
  background: 0.0004
  synonyms: [megaoesophagus with cardiomyopathy, megaesophagus, apical aneurysm, mega esophagus]

gram_positive_cocci:
  name: Gram-positive cocci
  kind: test
  background: 0.01
  synonyms: [cocci in clusters, cocci in chains]

staph_aureus:
  name: Staphylococcus aureus
  kind: test
  background: 0.007
  parent: gram_positive_cocci
  synonyms: [S aureus, staph aureus, coagulase positive, coagulase positive cocci]
  abbreviations: [MRSA, MSSA]

coagulase_negative_staph:
  name: Coagulase-negative staphylococci
  kind: test
  background: 0.0015
  parent: gram_positive_cocci
  synonyms: [Staphylococcus epidermidis, S epidermidis, Staphylococcus saprophyticus, novobiocin resistant,
    novobiocin sensitive, coagulase negative cocci, S saprophyticus, staph epidermidis]

group_a_strep:
  name: Group A or beta-haemolytic streptococcus
  kind: test
  background: 0.004
  parent: gram_positive_cocci
  synonyms: [group A streptococcus, Streptococcus pyogenes, S pyogenes, rapid strep test, rapid streptococcal antigen,
    beta hemolytic streptococci, bacitracin sensitive, group A strep, rapid strep]

group_b_strep:
  name: Group B streptococcus
  kind: test
  background: 0.002
  parent: gram_positive_cocci
  synonyms: [Streptococcus agalactiae, S agalactiae, group B strep]

pneumococcus:
  name: Pneumococcus
  kind: test
  background: 0.003
  parent: gram_positive_cocci
  synonyms: [Streptococcus pneumoniae, S pneumoniae, gram positive diplococci, lancet shaped, optochin sensitive,
    pneumococcal antigen]

viridans_strep:
  name: Viridans or bovis group streptococci
  kind: test
  background: 0.0008
  parent: gram_positive_cocci
  synonyms: [viridans streptococci, Streptococcus sanguinis, Streptococcus mutans, Streptococcus mitis,
    optochin resistant, Streptococcus bovis, Streptococcus gallolyticus, S viridans, strep viridans]

enterococcus:
  name: Enterococcus
  kind: test
  background: 0.0015
  parent: gram_positive_cocci
  synonyms: [enterococci, E faecalis, E faecium]
  abbreviations: [VRE]

gram_negative_rods:
  name: Gram-negative rods
  kind: test
  background: 0.012
  synonyms: [gram negative bacteria, lactose fermenting rods]

e_coli:
  name: Escherichia coli
  kind: test
  background: 0.008
  parent: gram_negative_rods
  synonyms: [E coli]

klebsiella:
  name: Klebsiella
  kind: test
  background: 0.002
  parent: gram_negative_rods
  synonyms: [K pneumoniae, mucoid lactose fermenting]

proteus:
  name: Proteus or another urease producer
  kind: test
  background: 0.001
  parent: gram_negative_rods
  synonyms: [Proteus, P mirabilis, urease producing, swarming motility, swarming colonies, swarming growth]

pseudomonas:
  name: Pseudomonas
  kind: test
  background: 0.002
  parent: gram_negative_rods
  synonyms: [P aeruginosa, blue green pigment, pyocyanin, grape like odor]

gram_negative_diplococci:
  name: Gram-negative diplococci
  kind: test
  background: 0.0015
  synonyms: [intracellular diplococci, gram negative cocci, Thayer Martin, Neisseria]

gonococcus:
  name: Gonococcus
  kind: test
  background: 0.001
  parent: gram_negative_diplococci
  synonyms: [Neisseria gonorrhoeae, N gonorrhoeae, gonorrhea NAAT, gonorrhea PCR, gonococci]

meningococcus:
  name: Meningococcus
  kind: test
  background: 0.0004
  parent: gram_negative_diplococci
  synonyms: [Neisseria meningitidis, N meningitidis, meningococci]

gram_negative_coccobacilli:
  name: Gram-negative coccobacilli
  kind: test
  background: 0.001
  synonyms: [coccobacillus, coccobacilli, Haemophilus influenzae, H influenzae, Pasteurella]

gram_positive_rods:
  name: Gram-positive rods
  kind: test
  background: 0.001
  synonyms: [Clostridium perfringens]

listeria:
  name: Listeria
  kind: test
  background: 0.0003
  parent: gram_positive_rods
  synonyms: [L monocytogenes, tumbling motility]

corynebacterium:
  name: Corynebacterium diphtheriae
  kind: test
  background: 0.0002
  parent: gram_positive_rods
  synonyms: [club shaped rods, tellurite, Elek test, C diphtheriae]

bacillus_anthracis:
  name: Bacillus anthracis
  kind: test
  background: 0.0002
  parent: gram_positive_rods
  synonyms: [B anthracis, boxcar shaped, medusa head colonies]

branching_filaments:
  name: Branching filamentous bacteria
  kind: test
  background: 0.0003
  synonyms: [branching filaments, filamentous rods, branching rods, filamentous gram positive, beaded filaments]

sulfur_granules:
  name: Sulfur granules or Actinomyces
  kind: test
  background: 0.0002
  synonyms: [sulfur granules, yellow granules, Actinomyces]

nocardia:
  name: Nocardia
  kind: test
  background: 0.0002
  parent: branching_filaments
  synonyms: [weakly acid fast, partially acid fast, modified acid fast filaments]

anaerobes:
  name: Anaerobic or mixed bacteria
  kind: test
  background: 0.002
  synonyms: [anaerobic bacteria, Bacteroides, Peptostreptococcus, mixed anaerobes, polymicrobial, anaerobes, Prevotella]

salmonella:
  name: Salmonella
  kind: test
  background: 0.0008
  parent: gram_negative_rods
  synonyms: [S typhi, Widal]

shigella:
  name: Shigella
  kind: test
  background: 0.0004
  parent: gram_negative_rods
  synonyms: [S sonnei, S flexneri]

campylobacter:
  name: Campylobacter
  kind: test
  background: 0.0005
  parent: gram_negative_rods
  synonyms: [C jejuni, grows at 42, gull wing]

vibrio:
  name: Vibrio
  kind: test
  background: 0.0003
  parent: gram_negative_rods
  synonyms: [V cholerae, V vulnificus, TCBS agar, comma shaped rods, comma shaped bacteria, comma shaped organisms]

yersinia:
  name: Yersinia
  kind: test
  background: 0.0002
  parent: gram_negative_rods
  synonyms: [Y pestis, Y enterocolitica, bipolar staining, safety pin appearance]

burkholderia:
  name: Burkholderia pseudomallei
  kind: test
  background: 0.0002
  parent: gram_negative_rods
  synonyms: [B pseudomallei]

shiga_toxin:
  name: Shiga toxin
  kind: test
  background: 0.0003
  synonyms: [O157, shiga like toxin, enterohemorrhagic]
  abbreviations: [STEC, EHEC]

c_difficile_toxin:
  name: Clostridioides difficile toxin
  kind: test
  background: 0.002
  synonyms: [C difficile toxin, Clostridium difficile toxin, C diff toxin, C difficile PCR,
    glutamate dehydrogenase antigen]

h_pylori_test:
  name: Helicobacter pylori
  kind: test
  background: 0.004
  synonyms: [H pylori, urea breath test, rapid urease test, CLO test, curved bacilli gastric biopsy,
    urease positive organism stomach, spiral organisms in gastric mucosa]

legionella_test:
  name: Legionella antigen
  kind: test
  background: 0.0004
  synonyms: [Legionella, buffered charcoal yeast]

mycoplasma_test:
  name: Mycoplasma IgM or DNA
  kind: test
  background: 0.0006
  synonyms: [Mycoplasma IgM, Mycoplasma PCR, Eaton agar, Mycoplasma serology, Mycoplasma test]

bordetella_test:
  name: Bordetella
  kind: test
  background: 0.0004
  synonyms: [pertussis PCR, Bordet Gengou]

chlamydia_test:
  name: Chlamydia trachomatis
  kind: test
  background: 0.002
  synonyms: [C trachomatis, chlamydia NAAT, chlamydia PCR, positive for chlamydia]

no_organisms_on_gram_stain:
  name: No organisms on Gram stain
  kind: test
  background: 0.002
  synonyms: [gram stain no bacteria, neutrophils without organisms]

haemophilus_ducreyi:
  name: Haemophilus ducreyi
  kind: test
  background: 0.0002
  synonyms: [H ducreyi, school of fish]

donovan_bodies:
  name: Donovan bodies
  kind: test
  background: 0.0002
  synonyms: [Klebsiella granulomatis, rod shaped inclusions in macrophages]

syphilis_serology:
  name: Syphilis serology
  kind: test
  background: 0.002
  synonyms: [rapid plasma reagin, venereal disease research laboratory, treponemal antibody, FTA ABS, treponemal test,
    nontreponemal]
  abbreviations: [RPR, VDRL, TPHA, TPPA]

spirochaetes:
  name: Spirochaetes
  kind: test
  background: 0.0004
  synonyms: [dark field microscopy, darkfield, corkscrew shaped organisms, Treponema pallidum, spiral shaped bacteria,
    T pallidum]

lyme_serology:
  name: Lyme serology
  kind: test
  background: 0.0006
  synonyms: [Borrelia burgdorferi, Lyme antibody, Lyme titer, Lyme Western blot, Lyme ELISA]

leptospira_test:
  name: Leptospira
  kind: test
  effort: special
  background: 0.0002
  synonyms: [microscopic agglutination test, leptospiral antibody, question mark shaped]

rickettsial_serology:
  name: Rickettsial serology
  kind: test
  effort: special
  background: 0.0003
  synonyms: [Rickettsia, Weil Felix, Orientia, rickettsial antibody, rickettsial IgM]

morulae:
  name: Morulae
  kind: test
  background: 0.0002
  synonyms: [mulberry like inclusions, berry like inclusions]

monocyte_morulae:
  name: Morulae in monocytes
  kind: test
  background: 0.0002
  parent: morulae
  synonyms: [inclusions in monocytes, Ehrlichia]

granulocyte_morulae:
  name: Morulae in granulocytes
  kind: test
  background: 0.0002
  parent: morulae
  synonyms: [morulae in neutrophils, Anaplasma]

coxiella_serology:
  name: Coxiella serology
  kind: test
  effort: special
  background: 0.0002
  synonyms: [Coxiella, phase II antibody, C burnetii]

brucella_test:
  name: Brucella
  kind: test
  background: 0.0002
  synonyms: [B melitensis, rose bengal agglutination]

francisella_test:
  name: Francisella
  kind: test
  effort: special
  background: 0.0002
  synonyms: [F tularensis, tularemia serology]

bartonella_test:
  name: Bartonella
  kind: test
  effort: special
  background: 0.0003
  synonyms: [B henselae, Warthin Starry, Bartonella henselae]

stellate_granulomas:
  name: Stellate necrotising granulomas
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [stellate abscess, stellate granuloma, stellate microabscesses, suppurative granuloma]

streptobacillus:
  name: Streptobacillus
  kind: test
  background: 0.0002
  parent: gram_negative_rods
  synonyms: [Spirillum minus, S moniliformis]

nontuberculous_mycobacteria:
  name: Nontuberculous mycobacteria
  kind: test
  background: 0.0003
  synonyms: [Mycobacterium avium, M avium, Mycobacterium marinum, Mycobacterium kansasii, atypical mycobacteria]
  abbreviations: [NTM]

mycobacterium_leprae:
  name: Mycobacterium leprae
  kind: test
  background: 0.0002
  synonyms: [M leprae, slit skin smear, Fite stain, lepra cells, lepromin, lepra bacilli]

streptococcal_antibodies:
  name: Streptococcal antibodies
  kind: test
  background: 0.0015
  synonyms: [antistreptolysin, anti streptolysin O, anti DNase B, streptozyme, ASO titer]
  abbreviations: [ASO, ASOT]

hiv_test:
  name: HIV antibody or RNA
  kind: test
  background: 0.003
  synonyms: [p24 antigen, HIV RNA, HIV antibody, HIV viral load, HIV ELISA, HIV antigen, HIV serology, HIV PCR,
    HIV test]

heterophile_antibody:
  name: Heterophile antibody
  kind: test
  background: 0.001
  synonyms: [monospot, heterophile, Paul Bunnell, agglutination of horse erythrocytes, agglutinates sheep erythrocytes,
    mononucleosis spot test]

ebv_test:
  name: Epstein-Barr virus IgM or DNA
  kind: test
  background: 0.001
  synonyms: [viral capsid antigen, EBV IgM, EBV DNA, EBV PCR, EBV serology, EBER, Epstein-Barr virus test]

cmv_test:
  name: Cytomegalovirus IgM or DNA
  kind: test
  background: 0.001
  synonyms: [CMV PCR, CMV IgM, CMV DNA, pp65, CMV viral load, cytomegalovirus PCR, cytomegalovirus IgM,
    cytomegalovirus test]

owl_eye_inclusions:
  name: Owl-eye inclusions
  kind: test
  effort: invasive
  background: 0.0004
  synonyms: [cytomegalic cells, large cells intranuclear inclusions, basophilic intranuclear inclusions,
    intranuclear and cytoplasmic inclusions]

hsv_test:
  name: Herpes simplex DNA or culture
  kind: test
  background: 0.001
  synonyms: [HSV PCR, HSV DNA, herpes simplex PCR, HSV culture, herpes simplex test]

vzv_test:
  name: Varicella-zoster IgM or DNA
  kind: test
  background: 0.0005
  synonyms: [VZV PCR, VZV DNA, varicella IgM, varicella-zoster test]

measles_test:
  name: Measles IgM
  kind: test
  background: 0.0002
  synonyms: [measles PCR, Warthin Finkeldey]

rubella_test:
  name: Rubella IgM
  kind: test
  background: 0.0002
  synonyms: [rubella PCR]

mumps_test:
  name: Mumps IgM
  kind: test
  background: 0.0002
  synonyms: [mumps PCR]

parvovirus_test:
  name: Parvovirus IgM
  kind: test
  background: 0.0003
  synonyms: [parvovirus PCR, B19 IgM, B19 DNA, parvovirus serology]

enterovirus_test:
  name: Enterovirus RNA
  kind: test
  background: 0.0005
  synonyms: [enterovirus PCR, coxsackievirus, echovirus, coxsackie virus, enterovirus detected]

adenovirus_test:
  name: Adenovirus PCR
  kind: test
  background: 0.0004
  synonyms: [adenovirus antigen]

hpv_test:
  name: Human papillomavirus DNA
  kind: test
  background: 0.003
  synonyms: [HPV DNA, high risk HPV, HPV 16, HPV 18, HPV test, human papillomavirus test]

dengue_test:
  name: Dengue antigen or IgM
  kind: test
  background: 0.0002
  synonyms: [NS1 antigen, dengue IgM, dengue PCR, dengue serology, dengue test]

arbovirus_test:
  name: Arbovirus IgM or RNA
  kind: test
  effort: special
  background: 0.0003
  synonyms: [chikungunya IgM, chikungunya PCR, Zika PCR, Zika IgM, yellow fever IgM, West Nile IgM, arbovirus test]

haemorrhagic_fever_test:
  name: Haemorrhagic fever virus IgM or RNA
  kind: test
  effort: special
  background: 0.0002
  synonyms: [Ebola PCR, Lassa PCR, filovirus, hantavirus IgM, hantavirus serology, haemorrhagic fever virus test]

orthopoxvirus_test:
  name: Orthopoxvirus PCR
  kind: test
  background: 0.0002
  synonyms: [mpox PCR, monkeypox PCR]

hepatitis_a_igm:
  name: Hepatitis A IgM
  kind: test
  background: 0.0005
  synonyms: [anti HAV IgM, HAV IgM]

hbsag:
  name: Hepatitis B antigen or DNA
  kind: test
  background: 0.003
  synonyms: [hepatitis B surface antigen, HBsAg, HBV DNA, HBeAg, hepatitis B e antigen]

hbc_igm:
  name: Hepatitis B core IgM
  kind: test
  background: 0.0005
  synonyms: [anti HBc IgM, IgM core antibody]

hepatitis_c_test:
  name: Hepatitis C antibody or RNA
  kind: test
  background: 0.004
  synonyms: [hepatitis C antibody, anti HCV, HCV RNA, HCV antibody, hepatitis C RNA]

hepatitis_e_test:
  name: Hepatitis E antibody or RNA
  kind: test
  background: 0.0002
  synonyms: [hepatitis E IgM, anti HEV, HEV RNA]

toxoplasma_test:
  name: Toxoplasma serology or organisms
  kind: test
  background: 0.0005
  synonyms: [Toxoplasma serology, Toxoplasma IgM, Toxoplasma IgG, tachyzoites, bradyzoites, Toxoplasma antibody]

intraerythrocytic_parasites:
  name: Parasites in red cells
  kind: test
  background: 0.0006
  synonyms: [intraerythrocytic, ring shaped inclusions, trophozoites within erythrocytes, parasitemia,
    rings in red blood cells, ring forms smear, ring forms erythrocytes, ring forms red cells, ring form trophozoites]

malaria_parasites:
  name: Malaria parasites
  kind: test
  background: 0.0005
  parent: intraerythrocytic_parasites
  synonyms: [Plasmodium, falciparum, schizont, gametocyte, Schuffner dots, malaria antigen, malaria rapid test, P vivax]

maltese_cross_tetrads:
  name: Babesia tetrads
  kind: test
  background: 0.0002
  parent: intraerythrocytic_parasites
  synonyms: [Babesia, tetrad forms, Maltese cross erythrocytes, Maltese cross smear, Maltese cross red cells]

trypanosomes:
  name: Trypanosomes
  kind: test
  background: 0.0002
  synonyms: [trypomastigote, Trypanosoma, T cruzi, flagellated protozoa blood]

amastigotes:
  name: Amastigotes
  kind: test
  effort: special
  background: 0.0002
  synonyms: [Leishman Donovan bodies, Leishmania, rK39, kinetoplast]

microfilariae:
  name: Microfilariae
  kind: test
  background: 0.0002
  synonyms: [filarial antigen, Wuchereria, Onchocerca, skin snip, filarial dance]

schistosome_eggs:
  name: Schistosome eggs
  kind: test
  background: 0.0002
  synonyms: [Schistosoma, eggs lateral spine, eggs terminal spine, spined eggs, schistosomal serology]

stool_ova:
  name: Worm eggs in stool
  kind: test
  background: 0.001
  synonyms: [ova in stool, eggs in stool, helminth eggs, stool ova and parasites, ova stool microscopy]

strongyloides_larvae:
  name: Strongyloides larvae
  kind: test
  background: 0.0002
  synonyms: [rhabditiform larvae, filariform larvae, larvae in stool, Strongyloides serology, larvae in sputum]

muscle_larvae:
  name: Larvae in muscle
  kind: test
  effort: special
  background: 0.0002
  synonyms: [encysted larvae, Trichinella, coiled larvae]

toxocara_serology:
  name: Toxocara serology
  kind: test
  effort: special
  background: 0.0002
  synonyms: [Toxocara]

echinococcus_serology:
  name: Echinococcus serology
  kind: test
  effort: special
  background: 0.0002
  synonyms: [Echinococcus, hydatid sand, protoscolices]

giardia_test:
  name: Giardia antigen or organisms
  kind: test
  background: 0.0005
  synonyms: [Giardia antigen, pear shaped trophozoites, Giardia cysts, binucleate trophozoites, Giardia trophozoites]

entamoeba_test:
  name: Entamoeba histolytica
  kind: test
  background: 0.0003
  synonyms: [E histolytica, trophozoites ingested erythrocytes, amebic serology, erythrophagocytic trophozoites]

acid_fast_oocysts:
  name: Acid-fast oocysts
  kind: test
  background: 0.0003
  synonyms: [oocysts, Cryptosporidium antigen]

fungal_elements:
  name: Fungal elements
  kind: test
  background: 0.004
  synonyms: [hyphae, yeast forms, fungal culture, fungal organisms]

candida_seen:
  name: Candida or budding yeast
  kind: test
  background: 0.003
  parent: fungal_elements
  synonyms: [Candida, pseudohyphae, germ tube, budding yeast, C albicans]

yeast_in_blood:
  name: Yeast in blood culture
  kind: test
  background: 0.0003
  parent: positive_blood_culture
  synonyms: [fungemia, Candida blood culture]

aspergillus_seen:
  name: Aspergillus
  kind: test
  background: 0.0005
  parent: fungal_elements
  synonyms: [acute angle branching, galactomannan, hyphae 45 degree, septate hyphae acute angles, dichotomous branching]

mucor_hyphae:
  name: Broad nonseptate hyphae
  kind: test
  effort: invasive
  background: 0.0002
  parent: fungal_elements
  synonyms: [nonseptate hyphae, aseptate hyphae, ribbon like hyphae, right angle branching, wide angle branching,
    Rhizopus, Mucor, hyphae 90 degree, pauciseptate]

cryptococcus_seen:
  name: Cryptococcus
  kind: test
  background: 0.0003
  parent: fungal_elements
  synonyms: [cryptococcal antigen, India ink, encapsulated yeast, mucicarmine, narrow based budding]

histoplasma_seen:
  name: Histoplasma
  kind: test
  effort: special
  background: 0.0002
  parent: fungal_elements
  synonyms: [yeast within macrophages, intracellular yeast, macrophages filled with yeast, tuberculate macroconidia,
    oval yeast macrophages]

spherules:
  name: Spherules or other evidence of Coccidioides
  kind: test
  effort: special
  background: 0.0002
  parent: fungal_elements
  synonyms: [spherules, Coccidioides, coccidioidal serology, arthroconidia, spherules endospores]

broad_based_budding:
  name: Broad-based budding yeast
  kind: test
  background: 0.0002
  parent: fungal_elements
  synonyms: [broad based budding, Blastomyces, double refractile wall]

pilot_wheel_yeast:
  name: Pilot-wheel yeast
  kind: test
  background: 0.0002
  parent: fungal_elements
  synonyms: [captain's wheel, mariner's wheel, ship's wheel, multiple budding, Paracoccidioides]

cigar_shaped_yeast:
  name: Cigar-shaped yeast
  kind: test
  background: 0.0002
  parent: fungal_elements
  synonyms: [Sporothrix, cigar shaped budding]

positive_urine_culture:
  name: Positive urine culture
  kind: test
  background: 0.02
  synonyms: [urine culture grew, urine culture growing, urine colony forming units, urine culture yielded, urine CFU]
  denials: [urine culture negative, urine culture sterile, urine culture no growth]

sterile_pyuria:
  name: Sterile pyuria
  kind: test
  background: 0.0015
  hpo: HP:0100586
  synonyms: [culture negative pyuria, pyuria without bacteriuria]

red_cell_casts:
  name: Red cell casts or active sediment
  kind: test
  background: 0.002
  synonyms: [red cell casts, RBC casts, red blood cell casts, erythrocyte casts, active urinary sediment,
    nephritic sediment]

dysmorphic_red_cells:
  name: Dysmorphic urinary red cells
  kind: test
  background: 0.002
  parent: haematuria
  synonyms: [dysmorphic RBCs, dysmorphic red blood cells, dysmorphic erythrocytes, urinary acanthocytes]

white_cell_casts:
  name: White cell casts
  kind: test
  background: 0.0015
  synonyms: [WBC casts, white blood cell casts, leukocyte casts]

granular_casts:
  name: Granular or muddy brown casts
  kind: test
  background: 0.002
  hpo: HP:0031201
  synonyms: [muddy brown casts, granular casts, epithelial cell casts, pigmented casts, renal tubular epithelial cells,
    brown casts]

fatty_casts:
  name: Fatty casts
  kind: test
  background: 0.001
  hpo: HP:0031203
  synonyms: [oval fat bodies, lipiduria, Maltese cross polarized, lipid casts]

waxy_casts:
  name: Waxy casts
  kind: test
  background: 0.0006
  hpo: HP:0031202
  synonyms: [broad casts]

hyaline_casts:
  name: Hyaline casts or bland sediment
  kind: test
  background: 0.003
  hpo: HP:0031200
  synonyms: [hyaline casts, bland sediment, bland urinary sediment]

urine_eosinophils:
  name: Urine eosinophils
  kind: test
  background: 0.0005
  synonyms: [Hansel stain]

urine_crystals:
  name: Urine crystals
  kind: test
  background: 0.003
  synonyms: [crystalluria]

oxalate_crystals:
  name: Calcium oxalate crystals
  kind: test
  background: 0.001
  parent: urine_crystals
  synonyms: [envelope shaped crystals, dumbbell shaped crystals, octahedral crystals, oxalate crystals]

struvite_crystals:
  name: Struvite crystals
  kind: test
  background: 0.0003
  parent: urine_crystals
  synonyms: [coffin lid, magnesium ammonium phosphate, triple phosphate]

cystine_crystals:
  name: Cystine crystals
  kind: test
  background: 0.0002
  parent: urine_crystals
  synonyms: [hexagonal crystals, cyanide nitroprusside, six sided crystals, urinary cystine]

urine_urate_crystals:
  name: Urate crystals in urine or radiolucent stone
  kind: test
  background: 0.0004
  parent: urine_crystals
  synonyms: [urate crystals in urine, uric acid stone, radiolucent stone, uric acid crystals urine,
    rosette shaped crystals]

sloughed_papillae:
  name: Sloughed or necrotic papillae
  kind: test
  effort: special
  background: 0.0002
  synonyms: [sloughed papillae, tissue fragments in urine, papillary necrosis, necrotic papillae, ball on tee,
    lobster claw sign, papillary calcification]

raised_residual_volume:
  name: Raised post-void residual
  kind: test
  background: 0.004
  synonyms: [elevated postvoid residual, large residual volume bladder, increased residual urine,
    significant postvoid residual, large postvoid residual, large post void residual]
  denials: [normal postvoid residual, normal post void residual]

detrusor_overactivity:
  name: Detrusor overactivity
  kind: test
  effort: special
  background: 0.001
  synonyms: [involuntary detrusor contractions, uninhibited bladder contractions, detrusor instability,
    detrusor sphincter dyssynergia]

normal_supine_urine_protein:
  name: Proteinuria only when upright
  kind: test
  background: 0.0002
  synonyms: [first morning urine no protein, daytime proteinuria]

hydronephrosis:
  name: Hydronephrosis
  kind: test
  background: 0.006
  hpo: HP:0000126
  synonyms: [dilated renal pelvis, pelvicalyceal dilatation, dilated collecting system, hydroureteronephrosis,
    dilated calyces, pelvocaliectasis, caliectasis, pelviectasis, hydronephrotic, pyelectasis]

bilateral_hydronephrosis:
  name: Bilateral hydronephrosis
  kind: test
  background: 0.0015
  parent: hydronephrosis
  synonyms: [bilateral hydroureteronephrosis, hydronephrosis both kidneys]

hydroureter:
  name: Hydroureter
  kind: test
  background: 0.002
  hpo: HP:0000072
  synonyms: [dilated ureter, ureteral dilation, megaureter]

urinary_stone:
  name: Urinary stone on imaging
  kind: test
  background: 0.006
  synonyms: [ureteral stone, ureteral calculus, renal calculus, renal calculi, stone in ureter,
    ureterovesical junction stone, ureteral calculi, UVJ stone, radiopaque kidney stone, calyceal stone]

staghorn_calculus:
  name: Staghorn calculus
  kind: test
  background: 0.0004
  hpo: HP:0033591
  parent: urinary_stone
  synonyms: [staghorn, stone filling renal pelvis, branched calculus]

nephrocalcinosis:
  name: Nephrocalcinosis
  kind: test
  background: 0.0006
  hpo: HP:0000121
  synonyms: [medullary calcification, calcified renal pyramids, renal parenchymal calcification]

renal_mass:
  name: Renal mass
  kind: test
  background: 0.002
  synonyms: [renal tumor, enhancing renal lesion, mass upper pole kidney, mass lower pole kidney]

fat_containing_renal_mass:
  name: Fat-containing renal mass
  kind: test
  effort: special
  background: 0.0002
  parent: renal_mass
  synonyms: [macroscopic fat kidney, fat density renal, fat smooth muscle blood vessels, HMB 45 renal]

renal_cysts:
  name: Renal cyst
  kind: test
  background: 0.005
  hpo: HP:0000107
  synonyms: [cystic kidney]

simple_cyst_features:
  name: Simple renal cyst features
  kind: test
  background: 0.001
  synonyms: [Bosniak I, anechoic renal cyst, thin walled renal cyst, nonenhancing renal cyst]

multiple_renal_cysts:
  name: Multiple or bilateral renal cysts
  kind: test
  background: 0.0008
  hpo: HP:0005562
  parent: renal_cysts
  synonyms: [bilateral renal cysts, multiple renal cysts, numerous cysts kidneys, polycystic kidneys,
    multiple cysts kidneys, cysts in both kidneys, innumerable renal cysts]

medullary_cysts:
  name: Medullary cysts
  kind: test
  background: 0.0002
  parent: renal_cysts
  synonyms: [corticomedullary cysts, dilated collecting ducts, paintbrush appearance, bouquet of flowers]

enlarged_kidneys:
  name: Enlarged kidneys
  kind: test
  background: 0.002
  hpo: HP:0000105
  synonyms: [nephromegaly, renal enlargement, bilaterally large kidneys, large echogenic kidneys, renomegaly]
  denials: [normal sized kidneys]

small_kidneys:
  name: Small or atrophic kidneys
  kind: test
  background: 0.003
  hpo: HP:0000089
  synonyms: [shrunken kidneys, atrophic kidney, renal atrophy, cortical thinning kidney, contracted kidneys,
    bilaterally small kidneys, kidneys small in size, small echogenic kidneys, small scarred kidneys,
    kidneys reduced in size]
  denials: [normal sized kidneys]

echogenic_kidneys:
  name: Echogenic kidneys
  kind: test
  background: 0.002
  hpo: HP:0004719
  synonyms: [increased renal echogenicity, loss of corticomedullary differentiation, hyperechoic kidneys]

asymmetric_kidneys:
  name: Asymmetric kidneys
  kind: test
  background: 0.0007
  synonyms: [one kidney smaller, kidney size discrepancy, unilateral small kidney]

renal_scarring:
  name: Renal scarring
  kind: test
  background: 0.0007
  synonyms: [blunted calyces, corticomedullary scarring, clubbed calyces, scarred kidney, thyroidization]

perinephric_stranding:
  name: Perinephric stranding or striated nephrogram
  kind: test
  effort: special
  background: 0.002
  synonyms: [perinephric stranding, striated nephrogram, perirenal stranding]

renal_collection:
  name: Renal or perinephric collection
  kind: test
  background: 0.0003
  synonyms: [perinephric fluid collection, rim enhancing renal, perirenal collection, gas in renal parenchyma]

bear_paw_sign:
  name: Bear paw sign or renal foam cells
  kind: test
  effort: special
  background: 0.0002
  synonyms: [bear paw sign, foamy macrophages kidney, lipid laden macrophages kidney]

renal_perfusion_defect:
  name: Wedge-shaped renal defect
  kind: test
  effort: special
  background: 0.0002
  synonyms: [wedge shaped kidney, cortical rim sign, renal perfusion defect, nonenhancing renal cortex]

renal_artery_narrowing:
  name: Renal artery narrowing
  kind: test
  background: 0.0008
  synonyms: [stenotic renal artery, increased renal artery velocity, renal artery plaque]

creatinine_rise_on_ace_inhibitor:
  name: Creatinine rise after ACE inhibitor
  kind: test
  background: 0.0004
  parent: raised_creatinine
  synonyms: [creatinine increased after lisinopril, creatinine increased after enalapril,
    creatinine increased after ramipril, creatinine rose after captopril]

renal_vein_thrombus:
  name: Renal vein thrombus
  kind: test
  background: 0.0003
  synonyms: [filling defect renal vein, renal vein invasion, clot in renal vein]

fused_kidneys:
  name: Fused kidneys
  kind: test
  background: 0.0002
  synonyms: [fused lower poles, renal isthmus, fusion of inferior poles]

renal_laceration:
  name: Renal laceration
  kind: test
  effort: special
  background: 0.0003
  synonyms: [perinephric hematoma, perirenal hematoma, renal contusion, subcapsular renal hematoma]

periaortic_fibrosis:
  name: Periaortic soft tissue
  kind: test
  effort: special
  background: 0.0002
  synonyms: [medial deviation of ureters, encasing ureters, soft tissue encasing aorta, retroperitoneal soft tissue]

psoas_collection:
  name: Psoas collection
  kind: test
  effort: special
  background: 0.0002
  synonyms: [iliopsoas collection, enlarged psoas, psoas hypodense, psoas rim enhancing]

reflux_on_cystogram:
  name: Reflux on cystourethrogram
  kind: test
  effort: special
  background: 0.0005
  synonyms: [retrograde flow into ureter, contrast reflux ureter, reflux into ureter, retrograde flow of urine]

dilated_posterior_urethra:
  name: Dilated posterior urethra
  kind: test
  background: 0.0002
  synonyms: [keyhole sign, dilated proximal urethra, dilated prostatic urethra]

upj_narrowing:
  name: Ureteropelvic junction narrowing
  kind: test
  background: 0.0002
  synonyms: [hydronephrosis normal ureter, hydronephrosis without hydroureter, delayed drainage renogram,
    crossing vessel ureteropelvic, UPJ narrowing]

thick_bladder_wall:
  name: Thickened or trabeculated bladder wall
  kind: test
  background: 0.002
  synonyms: [thickened bladder wall, trabeculated bladder, bladder trabeculation, thick walled bladder,
    bladder hypertrophy]
  unless_after: [gall]

bladder_calcification:
  name: Bladder wall calcification
  kind: test
  background: 0.0002
  synonyms: [calcified bladder, sandy patches]
  unless_after: [gall]

bladder_mass:
  name: Bladder mass
  kind: test
  background: 0.001
  synonyms: [bladder tumor, papillary lesion bladder, bladder filling defect, bladder polypoid lesion,
    papillary growth bladder]
  unless_after: [gall]

upper_tract_filling_defect:
  name: Mass in renal pelvis or ureter
  kind: test
  effort: special
  background: 0.0002
  synonyms: [filling defect renal pelvis, ureteral filling defect, ureteral mass, renal pelvis mass]

urothelial_malignant_cells:
  name: Atypical or malignant urothelial cells
  kind: test
  background: 0.0006
  parent: malignant_cells
  synonyms: [malignant urothelial cells, atypical urothelial cells, urine cytology malignant, dysplastic urothelium,
    pleomorphic urothelial cells]

hunner_lesions:
  name: Hunner lesions
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [Hunner ulcer, glomerulations, petechial hemorrhages bladder]

urethral_narrowing:
  name: Urethral narrowing
  kind: test
  effort: special
  background: 0.0003
  synonyms: [narrowed bulbar urethra, resistance passing catheter, unable to pass Foley,
    unable to pass urinary catheter]

urethral_extravasation:
  name: Leak on urethrogram
  kind: test
  effort: special
  background: 0.0002
  synonyms: [urethral extravasation, extravasation urethrogram, urethral disruption]

bladder_extravasation:
  name: Leak on cystogram
  kind: test
  effort: special
  background: 0.0002
  synonyms: [extravasation from bladder, extravasation cystogram, bladder dome defect, perivesical contrast]

vaginal_dye_leak:
  name: Bladder dye in the vagina
  kind: test
  background: 0.0002
  synonyms: [methylene blue vagina, tampon dye test, pooling of urine in vagina]

foot_process_effacement:
  name: Foot process effacement
  kind: test
  effort: invasive
  background: 0.0006
  synonyms: [podocyte effacement, fusion of foot processes, podocyte fusion]

normal_glomeruli:
  name: Normal glomeruli on light microscopy
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [normal appearing glomeruli, glomeruli appear normal]

segmental_sclerosis:
  name: Segmental glomerular sclerosis
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [segmental sclerosis, segmental hyalinosis, collapsing glomerulopathy, sclerosis some glomeruli]

gbm_thickening:
  name: Thickened glomerular basement membrane
  kind: test
  effort: invasive
  background: 0.0005
  hpo: HP:0004722
  synonyms: [capillary wall thickening, thickened capillary loops, GBM thickening, thickened basement membrane biopsy]

spike_and_dome:
  name: Spike and dome
  kind: test
  effort: invasive
  background: 0.0002
  parent: gbm_thickening
  synonyms: [basement membrane spikes, spikes silver stain]

subepithelial_deposits:
  name: Subepithelial deposits
  kind: test
  effort: invasive
  background: 0.0004
  synonyms: [subepithelial immune complex]

subepithelial_humps:
  name: Subepithelial humps
  kind: test
  effort: invasive
  background: 0.0002
  parent: subepithelial_deposits
  synonyms: [lumpy bumpy, hump shaped deposits, starry sky immunofluorescence]

subendothelial_deposits:
  name: Subendothelial deposits
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [subendothelial immune complex]

granular_immunofluorescence:
  name: Granular glomerular deposits
  kind: test
  effort: invasive
  background: 0.0007
  synonyms: [granular immunofluorescence, granular IgG C3, granular deposits basement membrane]

linear_gbm_staining:
  name: Linear glomerular IgG
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [linear IgG glomerular, linear immunofluorescence glomerular, linear deposits glomerular, linear IgG GBM]

mesangial_iga:
  name: Mesangial IgA deposits
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [IgA mesangium, mesangial immune deposits, mesangial IgA]

mesangial_expansion:
  name: Mesangial expansion
  kind: test
  effort: invasive
  background: 0.0007
  synonyms: [mesangial proliferation, mesangial hypercellularity, increased mesangial matrix]

hypercellular_glomeruli:
  name: Hypercellular glomeruli
  kind: test
  effort: invasive
  background: 0.0005
  synonyms: [endocapillary proliferation, glomerular hypercellularity, neutrophils in glomeruli]

gbm_double_contour:
  name: Double-contour basement membrane
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [tram track basement membrane, tram track glomerular, duplication of basement membrane,
    intramembranous dense deposits, mesangial interposition]

glomerular_crescents:
  name: Glomerular crescents
  kind: test
  effort: invasive
  background: 0.0004
  synonyms: [cellular crescents, crescent shaped Bowman, crescents biopsy, crescentic glomeruli,
    crescent formation biopsy, crescent formation glomerulonephritis, fibrocellular crescents]

pauci_immune:
  name: Pauci-immune glomerulonephritis
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [pauci immune, no immune deposits]

wire_loops:
  name: Wire loops or full-house staining
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [wire-loop lesions, wire loop, full house immunofluorescence]

kimmelstiel_wilson_nodules:
  name: Kimmelstiel-Wilson nodules
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [nodular glomerulosclerosis, Kimmelstiel Wilson, nodular mesangial, hyaline nodules glomeruli]

hyaline_arteriolosclerosis:
  name: Hyaline arteriolosclerosis
  kind: test
  effort: invasive
  background: 0.0004
  synonyms: [arteriolar hyalinosis, hyaline thickening arterioles]

basket_weave_gbm:
  name: Basket-weave basement membrane
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [splitting of lamina densa, lamellated basement membrane, splitting glomerular basement membrane, COL4A5,
    basket weave electron microscopy, basket weave appearance]

thin_gbm:
  name: Thin glomerular basement membrane
  kind: test
  effort: invasive
  background: 0.0002
  hpo: HP:0012577
  synonyms: [thinning of basement membrane, thin GBM]

interstitial_nephritis_histology:
  name: Renal interstitial inflammation
  kind: test
  effort: invasive
  background: 0.0003
  hpo: HP:0032945
  synonyms: [interstitial infiltrate eosinophils, tubulointerstitial inflammation]

tubular_necrosis_histology:
  name: Necrotic tubular cells
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [loss of brush border, tubular epithelial necrosis, sloughing tubular cells]

tubulointerstitial_fibrosis:
  name: Tubulointerstitial fibrosis
  kind: test
  effort: invasive
  background: 0.0006
  hpo: HP:0005576
  synonyms: [tubular atrophy, global glomerulosclerosis]

clear_cell_histology:
  name: Clear cell histology
  kind: test
  effort: invasive
  background: 0.0003
  synonyms: [polygonal clear cells, clear cytoplasm, lipid and glycogen rich cells, golden yellow tumor]

oncocytes:
  name: Oncocytic features
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [oncocytes, abundant mitochondria, granular eosinophilic cytoplasm, mahogany brown]

anti_gbm_antibody:
  name: Anti-GBM antibody
  kind: test
  effort: special
  background: 0.0002
  synonyms: [anti glomerular basement membrane, anti GBM, antibodies type IV collagen]

anti_pla2r:
  name: Anti-PLA2R antibody
  kind: test
  effort: special
  background: 0.0002
  synonyms: [phospholipase A2 receptor, PLA2R]

c3_nephritic_factor:
  name: C3 nephritic factor
  kind: test
  effort: special
  background: 0.0002
  synonyms: [nephritic factor]

reduced_testicular_flow:
  name: Reduced testicular blood flow
  kind: test
  background: 0.0003
  synonyms: [absent testicular blood flow, no flow to testis, decreased flow testicle, twisted spermatic cord]

increased_testicular_flow:
  name: Increased testicular blood flow
  kind: test
  background: 0.0006
  synonyms: [epididymal hyperemia, increased flow epididymis, hyperemic testis, increased flow testicle]

seminoma_histology:
  name: Seminoma features
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [seminoma cells, fried egg cells testis, placental alkaline phosphatase, homogeneous hypoechoic testicular,
    clear watery cytoplasm]

nonseminoma_histology:
  name: Non-seminomatous histology
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [Schiller Duval, glomeruloid bodies, heterogeneous testicular mass, embryonal cells]

reinke_crystals:
  name: Reinke crystals
  kind: test
  effort: invasive
  background: 0.0002
  synonyms: [crystalloids of Reinke]

prostate_adenocarcinoma_histology:
  name: Gleason-graded carcinoma
  kind: test
  effort: invasive
  background: 0.0008
  synonyms: [Gleason, prostate biopsy adenocarcinoma]

prostatic_fluid_leucocytes:
  name: Leucocytes in prostatic fluid
  kind: test
  background: 0.0002
  synonyms: [prostatic secretions WBCs, prostatic secretions leukocytes, prostatic secretions white cells,
    post massage urine leukocytes]

abnormal_semen_analysis:
  name: Abnormal semen analysis
  kind: test
  background: 0.0015
  synonyms: [low sperm count, oligospermia, azoospermia, reduced sperm motility, oligozoospermia, no sperm,
    asthenozoospermia, teratozoospermia]
  denials: [normal semen analysis]

aminoaciduria:
  name: Aminoaciduria or phosphaturia
  kind: test
  effort: special
  background: 0.0003
  hpo: HP:0003355
  synonyms: [aminoaciduria, amino acids in urine, phosphaturia]

string_of_beads_artery:
  name: String-of-beads artery
  kind: test
  effort: special
  background: 0.0002
  synonyms: [string of beads, beaded renal artery, alternating stenosis and dilation artery]

tzanck_giant_cells:
  name: Herpetic cell changes
  kind: test
  background: 0.0008
  synonyms: [Tzanck smear giant cells, Tzanck, Cowdry type A, multinucleated keratinocytes,
    eosinophilic intranuclear inclusions, multinucleated giant cells smear]

fusobacterium:
  name: Fusobacterium
  kind: test
  background: 0.0002
  parent: anaerobes
