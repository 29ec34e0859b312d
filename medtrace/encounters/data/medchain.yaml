# MedChain's labels (Liu 2024), and where the knowledge base's own classes fall among them. Model-written.

departments:
  {内科: internal medicine, 外科: surgery, 妇产科: obstetrics and gynaecology, 儿科: paediatrics, 眼科: ophthalmology,
   耳鼻咽喉科: otolaryngology, 口腔科: dentistry, 皮肤性病科: dermatology, 精神科: psychiatry, 心理科: psychology, 肿瘤科: oncology,
   急诊科: emergency, 全科: general practice, 康复科: rehabilitation, 中医科: traditional Chinese medicine, 医学影像科: imaging,
   检验科: laboratory medicine, 药剂科: pharmacy, 护理科: nursing}
# A profile's department: MedChain's department, and the usual name of its sub-department.
referrals:
  cardiology: [内科, 心血管内科]
  cardiothoracic_surgery: [外科, 心胸外科]
  dentistry: [口腔科, 口腔内科]
  dermatology: [皮肤性病科, 皮肤科]
  emergency: [急诊科, 急诊内科]
  endocrinology: [内科, 内分泌科]
  gastroenterology: [内科, 消化内科]
  general_practice: [全科, 全科医学科]
  general_surgery: [外科, 普外科]
  genetics: [儿科, 遗传代谢科]
  gynaecology: [妇产科, 妇科]
  haematology: [内科, 血液科]
  immunology: [内科, 变态反应科]
  infectious_diseases: [内科, 感染科]
  nephrology: [内科, 肾内科]
  neurology: [内科, 神经内科]
  neurosurgery: [外科, 神经外科]
  obstetrics: [妇产科, 产科]
  oncology: [肿瘤科, 肿瘤内科]
  ophthalmology: [眼科, 普通眼科]
  orthopaedics: [外科, 骨科]
  otolaryngology: [耳鼻咽喉科, 耳鼻喉科]
  paediatrics: [儿科, 小儿内科]
  psychiatry: [精神科, 普通精神科]
  pulmonology: [内科, 呼吸内科]
  rheumatology: [内科, 风湿免疫科]
  urology: [外科, 泌尿外科]
  vascular_surgery: [外科, 血管外科]
# By the `class` in examinations.yaml and tests.yaml, and by a profile's `treatments`: the label, and its English.
examinations:
  general: [一般检查, general]
  head: [头颅眼耳鼻喉检查, "head, eyes, ears, nose and throat"]
  neck: [颈部检查, neck]
  chest: [胸部检查, chest]
  abdomen: [腹部检查, abdomen]
  limbs: [脊柱和四肢检查, spine and limbs]
  skin: [皮肤检查, skin]
  nerves: [神经系统检查, nervous system]
  genitals: [泌尿生殖系统检查, genitourinary]
tests:
  xray: [X-ray, X-ray]
  mri: [MRI, MRI]
  ct: [CT, CT]
  ultrasound: [超声, ultrasound]
  nuclear: [核医学成像, nuclear imaging]
  blood: [血液学检查, blood tests]
  urine: [尿液检查, urine tests]
  stool: [粪便检查, stool tests]
  endoscopy: [内镜检查, endoscopy]
  pathology: [病理检查, pathology]
treatments:
  surgery: [手术, surgery]
  interventional: [介入治疗, interventional]
  medication: [药物治疗, medication]
  chemotherapy: [化学治疗, chemotherapy]
  antibiotics: [抗生素治疗, antibiotics]
  radiotherapy: [放射治疗, radiotherapy]
  physiotherapy: [物理疗法, physiotherapy]
  immunotherapy: [免疫疗法, immunotherapy]
  psychotherapy: [心理治疗, psychotherapy]
  gene_therapy: [基因治疗, gene therapy]
  traditional: [中医治疗, traditional Chinese medicine]
# The critic lets these through only if the diagnosis's profile lists them.
hazardous: [chemotherapy, radiotherapy, gene_therapy, immunotherapy]
